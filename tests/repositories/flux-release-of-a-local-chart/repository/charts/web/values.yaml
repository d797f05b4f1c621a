a: default
