n,*r=open(0);x=r[0]*3
exec("for*y,e in r*2+r[:2]:_,*r=*r,''.join('.so'[(607<sum(x[:9].encode())-(a:=(x:=x[3:]+c+x[3:5])[1]>n)<674or'o'<x[1])<<a]for c in y)+e\n"*int(n));print(*r,sep='')