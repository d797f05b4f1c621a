# A volume asks for a key too.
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
          configMap: {name: settings, items: [{key: size, path: size}]} # expect: error
      containers:
        - {name: web, image: registry.example/web:1, volumeMounts: [{name: files, mountPath: /etc/web}]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {mode: fast}
