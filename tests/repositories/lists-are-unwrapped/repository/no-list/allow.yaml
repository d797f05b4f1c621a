apiVersion: example.com/v1
kind: AllowList
metadata: {name: a}
