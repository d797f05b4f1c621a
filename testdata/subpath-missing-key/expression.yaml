# The path comes from a variable.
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
          configMap: {name: settings}
      containers:
        - name: web
          image: registry.example/web:1
          volumeMounts:
            - {name: files, mountPath: /etc/web/web.conf, subPathExpr: $(FILE)}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {web.conf: listen 80}
