# The kubelet skips a volume that nothing mounts.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes:
        - name: files
          configMap: {name: settings, items: [{key: size, path: size}]}
      containers:
        - {name: web, image: registry.example/web:1}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {mode: fast}
