a,*b=0,;d={}
for s in input().split(","):
 x=0
 for c in s:x=(x+ord(c))*273;c>"="!=(k:=x)
 a+=x%256;d[k]=c;c>"-"or d.pop(k)
print(a,sum(int(d[k])*(b:=b+[x:=k%256+1]).count(x)*x for k in d))