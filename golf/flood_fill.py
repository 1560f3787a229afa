def p(g,y,x,c):
 o=g[y][x];q=[(y,x)]
 for y,x in q:
  if len(g)>y>-1<x<len(g[0])and c!=o==g[y][x]:g[y][x]=c;q+=(y+1,x),(y-1,x),(y,x+1),(y,x-1)
 return g