R,n,*r=open(0);x=r[0]*3;j=''.join
exec("for*y,e in r*2+r[:2]:_,*r=*r,j('.o'[str(x[:9].count('o')-(a:=(x:=x[3:]+c+x[3:5])[1]>n))in R.split('S')[a]]for c in y)+e\n"*int(n));print(j(r))