import fractions as f
for a in f.sys.argv[1:]:print(f"{f.Fraction(a):#}")