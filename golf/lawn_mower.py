import time
w,h=map(int,input().split())
L={i%w+i//w*1j for i in range(w*h)}
G={*L};p=-1;d=1
while{p,p-d,p-2*d}&L or G:
 print("c");G-={p}
 for y in range(-2,22):print("".join({p:"o",p-d:"="}.get(z:=x-2+y*1j," .|"[(z in L)+(z in G)])for x in range(24)))
 time.sleep(1)
 if{p+d}-G and G:d*=1j
 else:p+=d