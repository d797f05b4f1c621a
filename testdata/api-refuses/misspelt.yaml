# The image is misspelt, which unknown-field reports.
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app, imag: "app:1"}]
