apiVersion: example.com/v1
kind: Floor
metadata: {name: least}
least: 1024
