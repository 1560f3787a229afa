from functools import*
f=cache(lambda d,*s,x=2,y=0:sum(d<1or f(d-1,*([3]*(u:=x-(x:=c*7%68%3))+[1]*(v:=y-(y:=868//c%5-3))+[7]*-v+[2]*-u)[::y+v&y<x&u%3or-1],5)for c in s))
*l,=open(0,"rb")
for d in 3,26:print(sum(int(s[:3])*f(d,*s[:4])for s in l))