import time
w,h=map(int,input().split())
s='BDACc'+f'\n	{w*"|"}'*h
k=45
while w:exec("w,h=h-1,w;k+=5#"+f"s+='[{s[k%4]}.'\nprint(s+'o[{s[k%4^2]}=');time.sleep(1);"*(w-~k//20**h))