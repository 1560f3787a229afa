import sys
f=lambda n:n&8or n!=0<f(n//96-n%3*97)
for h in sys.argv:T=[96**(-68%(ord(c)%95*10//9))for c in h];all(x%823078457*f(sum(T)-2*x)for x in[sum({*T})]+T)or print(h)