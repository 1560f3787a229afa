*g,=open(0)
for k in 2,10**6:c=0;print(sum(k**(c==(c:=r and c+r.count('#')))*c*(e:=9**19-c)for r in[*zip(*g),0]+g)%e)