g={x+y*1j:c.replace(*' @')for y,l in enumerate(open(0))for x,c in enumerate(l)}
for k in range(9):
 p,=[p for p in g if'C'==g[p]];d=k%3-1+k//3*1j-1j
 while d:p+=d;c=g[p]=g[p].replace(*'@ ');d=[d,q:=d.conjugate()*[1,1j][o:=abs(d)==1],-q,0]['  -\|/'[o::2].find(c)]
print(*g.values(),sep='')