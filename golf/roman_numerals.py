import sys
for n in sys.argv[1:]:[n:=n[1:].translate("CX_MD_L_"*12)+"IIIVVIIIX"[:d][998%(d-14):]for d in map(int,n)];print(n)