s=[]
for l in open(0):s+='%-98s\n'%l.replace(*' @')[:-1]
for d in b'\1bcdd'*2:
 s=s[::-1];p=s.index('C')
 while d:p+=d;c=s[p]=s[p].replace(*'@ ');d=[d,q:=[9800,99][d%2]//d,-q,0]['  |\-/'[d%2::2].find(c)]
print(*s,sep='')