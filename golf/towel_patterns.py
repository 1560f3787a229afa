T,_,*D=open(0);a=b=0
for d in D:
 w={d:1}
 while d>_:d=d[1:];w[d]=x=sum(w.get(t+d,0)for t in T[:-1].split(", "))
 a+=x>0;b+=x
print(a,b)