apiVersion: v2
name: carts
version: 1.0.0
