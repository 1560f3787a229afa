i=2
while i<50:i+=1;(i^85)%3and print(i)