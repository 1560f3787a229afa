s=open(0).read();i=0
for w in"_ one two three four five six seven eight nine".split():s=s.replace(w,w+str(i)+w);i%9or print(sum(int((d:=l.strip(str(dir(0))))[0]+d[-1])for l in s.split()));i+=1