port: 70000
