s='s=%r;print(s%%s)';print(s%s)
