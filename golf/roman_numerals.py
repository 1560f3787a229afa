import sys
for n in sys.argv[1:]:s="";[s:=s.translate("CX_MD_L_"*12)+"IIIVVIIIX"[:d][998%(d-14):]for d in map(int,n)];print(s)