s=f"{*open(0),}";a=b=d=p=0
while s:=s[d<2:]:d=3-8*d%11&147;a+=s[3*d::-d]in'XMAS SAMX';b+=d&p&(p:=s[d+147::-d]in'MAS SAM')
print(a,b)