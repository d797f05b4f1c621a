# A writable volume may hold anything.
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
          emptyDir: {}
      containers:
        - name: web
          image: registry.example/web:1
          volumeMounts:
            - {name: files, mountPath: /etc/web/web.conf, subPath: web.cfg}
