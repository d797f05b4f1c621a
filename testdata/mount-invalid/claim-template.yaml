# A claim template is a volume, and may be mounted at several paths.
# proof: accepted
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cart, namespace: shop}
spec:
  serviceName: cart
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      containers:
        - name: app
          image: registry.example/cart:1
          volumeMounts:
            - {name: data, mountPath: /a}
            - {name: data, mountPath: /b, subPath: b..c}
