x,*r=open(0);j=''.join
exec("for*y,e in r*2+r[:2]:_,*r=*r,j('.o.'[2^x.count((x:=x[-5:-3]+c+x[:3*len(y)])[0],-9)<5:][x>'/']for c in y)+e\n"*int(x));print(j(r))