n,*r=open(0);s=''
for x in r:w=len(x)-1;s+=x[:w]
exec("for c in s*2+s[:w+1]:x+=c+x[-3*w:][:2];s=s[1:]+'.so'[(x[-5]>'o'or 608<sum(x[-9:].encode())<674+(x[-5]>'.'))<<(x[-5]>'.')]\n"*int(n)+"print(s[:w]);s=s[w:];"*40)