import time
w,h=map(int,input().split())
s='DBCABCc'+f'\n	{w*"|"}'*h
while w:exec(f"s+'[{s[0]}.';print(s+'o[{s[2]}=');time.sleep(1);s="*(w-~s.count(h*'BC'))+"s[3]+s;w,h=h-1,w")