s=[]
for l in open(0):s+='%-97s\n'%l.replace(*' @')[:-1]
for a in range(8):
 p=s.index('C')
 while~(k:='  \|/-'[a>3::2].find(c:=s[p:=p+(1,98,-98,-1,97,99,-99,-97)[a]].replace(*'@ '))):s[p]=c;a^=k
print(*s,sep='')