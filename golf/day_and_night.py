n,*r=open(0);x=r[0]*3
exec("for*y,e in r*2+r[:2]:_,*r=*r,''.join(f'...o{x[4]}.ooo'[(x[:4]+(x:=x[3:]+c+x[3:5])[2:6]).count('o')]for c in y)+e\n"*int(n));print(*r,sep='')