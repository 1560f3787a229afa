import time
w,h=map(int,input().split())
a=" "*24+"\n"
s=[*a*2+f"  {'|'*w:22}\n"*h+a*2]
p=51;d=1;e=25;k=9
while w:
 for i in[0]+[d]*(w+1//h*k//4):p+=i;s[p]=i and"."or s[p];t=s*1;t[p],t[p-d]="o=";print("c",*t,sep="");time.sleep(1)
 w,h,d,e=h-1,w,e,-d;k+=1