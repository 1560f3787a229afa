def p(g,y,x,c,o=0):
 r=[*g,[]][y];v=r[x:x+1]
 for d in(-1,1)*([c]!=v==(o or v)):r[x]=c;p(p(g,y+d,x,c,v),y,x+d,c,v)
 return g