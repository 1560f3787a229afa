n,*r=open(0);x=r[0]*3;j=''.join
exec("for*y,e in r*2+r[:2]:_,*r=*r,j('.o..so'[748%sum(b'%.10a!'%x)*6%8-ord((x:=x[3:]+c+x[3:5])[1])%6]for c in y)+e\n"*int(n));print(j(r))