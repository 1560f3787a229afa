i=3321
while i:
 i-=1;z=0
 for x in[i%81]*1099:z=z*z/4+2-x/8+i//81/5j+4j
 print(end="▒█\n"[z==z::x+2])