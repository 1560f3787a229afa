s=''
for l in open(0):s+=f'{l[:-1]:	<97}\n'
*t,=s.replace(*' @')
for a in b'c[d\i]bV':
 p=s.find('C')
 while a%7<3:t[p]=c=s[p:=p+a%3*98+a%7-99];a^=462611936%ord(c)
print(*t,sep='')