n,*r=open(0);x=r[0]*3
exec("for*y,e in r*2+r[:2]:_,*r=*r,''.join('.so'[(674+(x[4]>'.')>sum(x[:9].encode(),(x:=x[3:]+c+x[3:5])>x)>608or'o'<x[1])<<(x[1]>'.')]for c in y)+e\n"*int(n));print(*r,sep='')