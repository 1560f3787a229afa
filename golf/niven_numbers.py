i=1
while i<101:i%(i-i//10*9)or print(i);i+=1