a=b=0
for l in open(0):
 A=B=-1
 for x in l.split():m=1<<int(x);m|=8**99//m;B=(B&m)*14|A;A=(A&m)*14
 a+=A>0;b+=B>0
print(a,b)