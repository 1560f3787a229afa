r=range(1,101)
for n in r:print(*[d for d in r if n%d<1])