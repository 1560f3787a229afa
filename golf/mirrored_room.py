s=[]
for l in open(0):s+='%-101s\n'%l.replace(*' @')[:-1]
for a in b'BbRrLl\|':
 p=s.index('C')
 while(k:='@ /\-|'.find(s[p:=p+a%20*51%307-203]))&a<1:s[p|-k]=' ';a^=5<<k&48
print(*s,sep='')