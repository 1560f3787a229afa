i=3321
while i:i-=1;z=0;[z:=z*z+.5-i%81/32+i//81/20j+1jfor _ in[0]*1099];print("▒█"[z==z],end="\n"[i%81:])