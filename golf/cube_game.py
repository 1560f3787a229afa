a=b=i=0
for l in open(0):r,g,u=[max(n*(f"{n} {k}"in l)for n in range(21))for k in"rgb"];i+=1;a+=i*(r<13>=g<15>u);b+=r*g*u
print(a,b)