x=1;a=b=''
while x<2e8:r=f'{x*x:^19}\n';a+=r;print(a+b);b=r+b;x=x*10+1