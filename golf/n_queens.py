def f(s,x,u):m=x-8**9*~x//x;u/m<x-9!=print(s);s*=10;exec("s+=1;m*=8;u&m or f(s,x*8,u|m);"*8)
f(0,2,0)