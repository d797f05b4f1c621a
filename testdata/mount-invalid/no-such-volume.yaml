# The name is misspelt.
# proof: invalid "volumeMounts[0].name: Not found"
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
      containers:
        - name: app
          image: registry.example/cart:1
          volumeMounts:
            - {name: date, mountPath: /data} # expect: error
