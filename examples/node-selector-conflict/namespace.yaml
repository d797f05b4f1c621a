apiVersion: v1
kind: Namespace
metadata:
  name: media
  annotations:
    openshift.io/node-selector: pool=general
