y=1800
while y<2400:y+=4;y%16>>y%100or print(y)