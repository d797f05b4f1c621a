# A file that is mounted by subPath is never refreshed.
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {mode: "root $home;\nlisten 81;"} # expect: note
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes: [{name: config, configMap: {name: settings, items: [{key: mode, path: web.conf}]}}]
      containers:
        - {name: web, image: registry.example/web:1, volumeMounts: [{name: config, mountPath: /etc/web, subPath: web.conf}]}
--- # file: previous.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {mode: "root $home;\nlisten 80;"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes: [{name: config, configMap: {name: settings, items: [{key: mode, path: web.conf}]}}]
      containers:
        - {name: web, image: registry.example/web:1, volumeMounts: [{name: config, mountPath: /etc/web, subPath: web.conf}]}
