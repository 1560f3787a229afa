R,n,*r=open(0).read().split();w=len(r[0]);s=''.join(r)
exec("s=''.join('.o'[str(sum((s*2)[i+d]>'.'for d in(1,-1,w,-w,w-1,1-w,w+1,~w)))in R.split('S')[c>'.']]for i,c in enumerate(s));"*int(n))
while s:print(s[:w]);s=s[w:]