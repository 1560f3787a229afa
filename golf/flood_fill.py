def p(g,y,x,c):
 o=g[y][x];g[y][x]=c
 for d in-1,1,0,1:y+=d;x+=d%3-1^1;c!=o in[*g,g][y][x:x+1]==p(g,y,x,c)
 return g