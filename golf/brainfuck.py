f=open(0,"rb");t=[0]*1000
def r(L,p):
 for c in L:
  while[]==c*0and t[p]%256:p=r(c,p)
  p+=(c==62)-(c==60);t[p]+=(c==43)-(c==45)
  if c==44:t[p]=sum(f.read(1))
  if c==46:print(end=chr(t[p]%256))
 return p
r(eval(str([*next(f)]).replace("91,","[").replace("93","]")),0)