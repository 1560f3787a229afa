c=n=1
while n<101:print(c);n+=1;c=c*4-c*6//n