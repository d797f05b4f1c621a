apiVersion: v1
kind: Pod
metadata: {name: refused}
spec:
  containers:
    - name: web
      image: registry.example/web:1
      readinessProbe: {httpGet: {port: nope}}
