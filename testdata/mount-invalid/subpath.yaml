# Neither path stays inside the volume.
# proof: invalid "must be a relative path"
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
            - {name: data, mountPath: /a, subPath: /a} # expect: error
            - {name: data, mountPath: /b, subPathExpr: b/../c} # expect: error
