i=0
while i<49:print(i);i=i+2^-(i^i+2)%3