import sys
for n in sys.argv[1:]:[n:=n[1:].translate("CX_MD_L_"*12)+"IIIVVIIIX"[3%(d-13+d)-5:d]for d in map(int,n)];print(n)