# The API server checks the sleep action.
# proof: invalid "terminationGracePeriodSeconds (30)"
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: app
      image: cart:1
      lifecycle:
        preStop: {sleep: {seconds: 45}} # expect: error
