import re;l=int.__mul__;s=f"{*open(0),}"
for t in s,re.sub("don((?!do).)*","",s):print(sum(map(eval,re.findall("l\(\d+,\d+\)",t))))