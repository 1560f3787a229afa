y=599
while~y:y-=4;y%400%99>2!=print(2399-y)