s=[]
for l in open(0):s+='%-97s\n'%l.replace(*' @')[:-1]
for a in b'8:<>)+-/':
 p=s.index('C')
 while~(k:='  -\|/'[a%2::2].find(c:=s[p:=p+a%10*98%293-99].replace(*'@ '))):s[p]=c;a^=k*2
print(*s,sep='')