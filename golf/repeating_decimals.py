import sys,re,decimal as d
for s in sys.argv[1:]:print(re.sub(r'(.+?)\1\1.*',r'(\1)',str(d.Context(999).divide(*map(int,s.split('/'))))))