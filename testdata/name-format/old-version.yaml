# Older servers want no digit first. For variables, 1.31 has a gate that a cluster may turn on.
# args: --kubernetes-version 1.31
apiVersion: v1
kind: Service
metadata: {name: 3scale, namespace: shop} # expect: error
spec:
  ports:
    - {port: 80}
---
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      env: [{name: 2FA}] # expect: warning
