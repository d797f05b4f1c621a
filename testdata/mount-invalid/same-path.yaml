# Two mounts share a path.
# proof: invalid "must be unique"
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
        - {name: logs, emptyDir: {}}
      containers:
        - name: app
          image: registry.example/cart:1
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: logs, mountPath: /data} # expect: error
