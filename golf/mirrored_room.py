s=[]
for l in open(0):s+='%-99s\n'%l.replace(*' @')[:-1]
for a in b'8:<>)+-/':
 p=s.index('C')
 while~(k:='@@-\|/  '[a%2::2].find(s[p:=p+a%10*100%299-101])):s[p|-k]=' ';a^=k%3*2
print(*s,sep='')