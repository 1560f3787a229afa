i=0
while~99+i:i+=1;i%(i-i//10*9)or print(i)