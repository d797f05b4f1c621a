# 1.25 has no scheduling gates.
# args: --kubernetes-version 1.25
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
  schedulingGates: [{name: example.com/quota}] # expect: error
