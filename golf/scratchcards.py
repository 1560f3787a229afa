a,*t=0,
for l in[*open(0)][::-1]:n=38-len({*l.split()});a+=2**n//2;t=1+sum(t[:n]),*t
print(a,sum(t))