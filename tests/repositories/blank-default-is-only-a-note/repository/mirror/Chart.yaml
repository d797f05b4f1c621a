apiVersion: v2
name: mirror
version: 1.0.0
