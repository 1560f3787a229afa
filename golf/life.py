x,*r=open(0);j=''.join
exec("for*y,e in r*2+r[:2]:_,*r=*r,j('o.'[sum(b'%.10a'%x)%8*'o'>(x:=(x*9)[3:3*len(y)+3]+c)[1]]for c in y)+e\n"*int(x));print(j(r))