s=[]
for l in open(0):s+='%-97s\n'%l.replace(*' @')[:-1]
for a in b'8:<>)+-/':
 p=s.index('C')
 while~(k:='@@-\|/'[a%2::2].find(s[p:=p+a%10*98%293-99])):s[p]*=k>0;a^=k*2
print('%1s'*len(s)%(*s,))