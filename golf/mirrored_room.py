s=[]
for l in open(0):s+='%-129s\n'%l.replace(*' @')[:-1]
for a in b'\LDT":':
 p=s.index('C')
 while~(k:=14919%ord(s[p:=p+a%20*65%391-259])&56)%7&a:s[p|-k]=' ';a^=k
print(*s,sep='')