n=2
while n<98:~-2**n%n<2==print(n);n+=1