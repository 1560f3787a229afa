s=f"{*open(0),}";a=b=d=0
while s:d^=~d*2%147+1;a+=s[3*d::-d]in'XMAS SAMX';b+={s[:295:147],s[2:293:d]}<={'MAS','SAM'};s=s[d<2:]
print(a,b)