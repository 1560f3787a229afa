*L,=open(0);f=sorted
for j in'J_':S=f'AKQ{j}T98765432';t=0;print(sum(t:=t+int(l[6:])for*_,l in f([f(map(l[:5].count,S))[:-1],*map(S.split,l),l]for l in L)))