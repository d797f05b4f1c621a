# The key is copied from the cluster.
# needs: helm
--- # file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
--- # file: shop/templates/all.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1, env: [{name: A, valueFrom: {secretKeyRef: {name: web, key: token}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: web, namespace: shop}
data:
  user: d2Vi
  {{- with (lookup "v1" "Secret" "shop" "source") }}
  token: {{ .data.token }}
  {{- end }}
