# CPU, zero, and 1.2Gi as the server prints it.
# proof: accepted "1288490188800m"
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      resources:
        requests: {cpu: 500m, memory: 0m}
        limits: {memory: 1288490188800m}
