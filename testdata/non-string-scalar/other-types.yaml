# Numbers where they belong, a placeholder, and a field of unknown type.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      env: [{name: A, value: "${A}"}]
      resources: {limits: {cpu: 1}}
      livenessProbe: {tcpSocket: {port: 80}}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: w, namespace: shop}
spec: {value: yes, on: 1}
