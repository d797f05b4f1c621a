# A sleep as long as the period is accepted, and leaves no time.
# proof: accepted
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: app
      image: cart:1
      lifecycle:
        preStop: {sleep: {seconds: 30}} # expect: warning
