# The file goes by its item's path, whatever the ConfigMap holds.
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
          configMap: {name: settings, items: [{key: web.conf, path: conf/main}]}
      containers:
        - name: web
          image: registry.example/web:1
          volumeMounts:
            - {name: files, mountPath: /etc/web/web.conf, subPath: web.conf} # expect: error
