import fractions as f
for s in f.sys.argv[1:]:print(f.re.sub(r'(.+?)\1\1.*',r'(\1)',f'{f.Fraction(s):.999g}'))