def p(g,y,x,c):
 o=g[y][x];g[y][x]=c
 for d in-1,1,1,-1:y+=d;c!=o in[*g,g][y][x:x+1]==p(g,y,x,c);x+=d
 return g