R,n,*r=open(0);s=''
for x in r:w=len(x)-1;s+=x[:w]
exec("for c in s*2+s[:w+1]:x+=c+x[-3*w:][:2];s=s[1:]+'.o'[str(x.count('o',-9)-(a:=x[-5]>'.'))in R.split('S')[a]]\n"*int(n)+"print(s[:w]);s=s[w:];"*40)