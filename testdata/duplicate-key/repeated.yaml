# The second list replaces the first.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      env: [{name: A, value: a}]
      env: [{name: B, value: b}] # expect: warning
