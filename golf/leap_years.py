y=600
while y:y-=4;y%16>>y%100or print(2400-y)