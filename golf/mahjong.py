import sys
f=lambda n:n%9>4or n!=0<f(n//9-n%3*10)
for h in sys.argv:T=[9**(-50%(ord(c)%87)*10//9)for c in h];all(x%5647126967*f(sum(T)-2*x)for x in[sum({*T})]+T)or print(h)