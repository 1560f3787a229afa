import time
w,h=map(int,input().split())
s='c'+f'\n	{w*"|"}'*h
k=9
while w:
 for i in range(w+1+1//h*k//4):t=s+'[%c.'%'BDAC'[k%4]*i;print(t+'o[%c='%'ACBD'[k%4]);time.sleep(1)
 w,h,s=h-1,w,t;k+=1