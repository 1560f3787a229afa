g=open(0)
for k in 2,10**6:t=0;exec("c=d=0;*g,=zip(*g)\nfor r in g:x=r.count('#');t+=x*d;c+=x;d+=c*k**0**x\n"*2);print(t)