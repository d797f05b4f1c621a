# The volume may get this name.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      volumes:
        - {name: "${VOLUME}", emptyDir: {}}
      containers:
        - name: app
          image: registry.example/cart:1
          volumeMounts:
            - {name: data, mountPath: /data}
