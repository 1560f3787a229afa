def f(s,x,u):~u%x<1<s!=print(s);m=8**9//x+x<<8|1;s*=10;exec("s+=1;u&m or f(s,x*2,u|m);m*=2;"*8)
f(0,1,0)