apiVersion: v1
kind: Service
metadata: {name: cart}
spec: SPEC_GOES_HERE
