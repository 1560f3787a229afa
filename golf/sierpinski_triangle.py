i=496
while i:i-=1;print(end="▲\n "[i&1+i*16and-2>>i%31])