import sys
for a in sys.argv[1:]:sum(c%79*7%108for c in b"".fromhex(a))%10or print(a)