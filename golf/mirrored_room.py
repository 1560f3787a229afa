s=''
for l in open(0):s+=f'{l[:-1]:	<97}\n'
*t,=s.replace(*' @')
for a in range(31):
 p=s.find('C')
 while-a&9<1:t[p]=c=s[p:=p+a%24*49%293-99];a^=2368%ord(c)&29
print(*t,sep='')