import sys
for n in sys.argv[1:]:
 s="I"*int(n)
 for a,b,c in"IVX","XLC","CDM":s=s.replace(a*10,c).replace(a*9,a+c).replace(a*5,b).replace(a*4,a+b)
 print(s)