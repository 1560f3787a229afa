n,*r=open(0).read().split();w=len(r[0]);s=''.join(r)
exec("s=''.join('.so'[(c>'o'or[11,7][c>'.']<sum('.   os'.find((s*2)[i+d])for d in(1,-1,w,-w,w-1,1-w,w+1,~w))<[16,13][c>'.'])<<(c>'.')]for i,c in enumerate(s));"*int(n))
while s:print(s[:w]);s=s[w:]