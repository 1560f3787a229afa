i=3321
while i:i-=1;z=0;[z:=z*z+c+1jfor c in[.5-i%81/32+i//81/20j]*1099];print(end="▒█\n"[z==z::i%81+2])