apiVersion: v1
kind: Config
