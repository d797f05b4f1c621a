# A Secret works the same way.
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
          secret: {secretName: settings}
      containers:
        - name: web
          image: registry.example/web:1
          volumeMounts:
            - {name: files, mountPath: /etc/web/web.conf, subPath: token} # expect: error
---
apiVersion: v1
kind: Secret
metadata: {name: settings, namespace: shop}
stringData: {host: db}
