import time
w,h=map(int,input().split())
s='BDACc'+f'\n	{w*"|"}'*h
k=9
while w:
 for m in'',*['[%c.'%s[k%4]]*(w+1//h*k//4):s+=m;print(s+'o[%c='%s[k%4^2]);time.sleep(1)
 w,h=h-1,w;k+=1