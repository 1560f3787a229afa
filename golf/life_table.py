R,x,*r=open(0);j=''.join
exec("for*y,e in r*2+r[:2]:_,*r=*r,j('.o'[str(x.count('o',-9)-((x:=x[-5:-3]+c+x[:3*len(y)])>R))in R.split('S')[x>R]]for c in y)+e\n"*int(x));print(j(r))