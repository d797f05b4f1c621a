# It checks a template too.
# proof: invalid "terminationGracePeriodSeconds (10)"
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
    spec:
      terminationGracePeriodSeconds: 10
      containers:
        - name: app
          image: cart:1
          lifecycle: {preStop: {sleep: {seconds: 11}}} # expect: error
