import sys
for a in sys.argv[1:]:d=1;exec(f"n=d*{a};d+=n%1>0;"*250);print(f"{n:g}/{d}")