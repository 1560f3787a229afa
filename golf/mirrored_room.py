s=[]
for l in open(0):s+='%-112s\n'%l.replace(*' @')[:-1]
for a in b'+#)!RBXH':
 p=s.index('C')
 while(k:=33220%ord(s[p:=p+a%26*57%284-116])&26)*42&a<1:s[p|-k]=' ';a^=k
print(*s,sep='')