i=w=141;L=S="\n"*w
for c in open(0).read()+S:i+=c!=S[0];S=c+S;L=L.replace(L[-w],x:=chr(i),-(c==S[w]))+x
for k in~-w,0:print(sum(L.count(c)for c in L*4if(L[w:=k-w]!=c<x)>((L:=L[1:]+c)[w]!=c==L[k])))