def p(g,y,x,c,o=0):
 v=[*g,g][y][x:x+1]
 for d in(-1,1)*([c]!=v==(o or v)):g[y][x]=c;p(p(g,y+d,x,c,v),y,x+d,c,v)
 return g