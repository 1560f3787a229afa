from unicodedata import*
s=open(0).read()
for c in"{123456789":s=s.replace(w:=name(c)[6:].lower(),w+c+w);c>"8"!=print(sum(int((d:=l.strip(str(dir(0))))[0]+d[-1])for l in s.split()))