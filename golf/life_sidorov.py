x,*r=open(0);j=''.join
exec("for*y,e in r*2+r[:2]:_,*r=*r,j('.s.o'[748%sum(b'%.10a!'%x)%4-17+ord((x:=(x*9)[3:3*len(y)+3]+c)[1])>>5]for c in y)+e\n"*int(x));print(j(r))