# The sleep leaves time.
# proof: accepted
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  terminationGracePeriodSeconds: 75
  containers:
    - name: app
      image: cart:1
      lifecycle:
        preStop: {sleep: {seconds: 45}}
