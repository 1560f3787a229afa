import sys
for n in sys.argv[1:]:
 s=""
 for d in map(int,n):s=s.translate("CX_MD_L_"*12)+[d//5*"V"+d%5*"I","I"+"VX"[d>4]][d%5>3]
 print(s)