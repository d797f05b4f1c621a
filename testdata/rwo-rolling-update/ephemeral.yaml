# Each pod gets a claim of its own.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      volumes:
        - name: data
          ephemeral:
            volumeClaimTemplate:
              spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}
      containers:
        - name: cart
          image: registry.example/cart:1
          volumeMounts: [{name: data, mountPath: /data}]
