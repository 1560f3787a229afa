import sys
for n in sys.argv[1:]:
 s=""
 for d in map(int,n):s=s.translate("CX_MD_L_"*12)+"IIIVVIIIX"[:d][998%(d-14):]
 print(s)