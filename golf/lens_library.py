a=x=0;b=[];d={}
for c in map(ord,input()):
 x=(x+c)*273;c>61!=(k:=x)
 if c<61<x:a+=x%256;x=-44;d[k]=c-48;c>45or d.pop(k)
print(a,sum((b:=b+[x:=k%256+1]).count(x)*x*d[k]for k in d))