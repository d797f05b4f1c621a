# Two volumes share a name.
# proof: invalid "volumes[1].name: Duplicate value"
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      volumes:
        - {name: data, emptyDir: {}}
        - {name: data, emptyDir: {}} # expect: error
      containers:
        - name: app
          image: registry.example/cart:1
