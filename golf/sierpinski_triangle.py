i=991
while~i:print(end="▲ \n"[i&i*16-14>0::i%62]);i-=2