mode: fast
password: first
