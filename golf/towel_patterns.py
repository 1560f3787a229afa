T,_,*D=open(0);a=b=0
for d in D:
 w={0:1}
 for c in d.strip():w[len(w)]=x=sum(w[k]*(d[k:len(w)]in T[:-1].split(", "))for k in w)
 a+=x>0;b+=x
print(a,b)