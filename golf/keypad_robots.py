from functools import*
f=cache(lambda d,*s,x=2,y=0:sum(d<1or f(d-1,*([6]*(u:=x-(x:=c*7%68%3))+[48]*(v:=y-(y:=-c%19//3-3))+[7]*-v+[5]*-u)[::y+v&y<x&u%3or-1],8)for c in s))
*l,=open(0,"rb")
for d in 3,26:print(sum(int(s[:3])*~-f(d,*s)for s in l))