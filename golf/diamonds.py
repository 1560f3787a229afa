x=1;b=''
while x<2e8:b=f'{x*x:^19}\n'+b;print(b[-2:18:-1]+b);x=x*10+1