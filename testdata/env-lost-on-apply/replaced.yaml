# A replacement merges nothing.
# args: --applied-by argocd
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, annotations: {argocd.argoproj.io/sync-options: "Replace=true"}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: web
          image: registry.example/web:1
          env:
            - {name: MODE, value: fast}
            - {name: ZONE, value: east}
--- # file: previous.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: web
          image: registry.example/web:1
          env:
            - {name: MODE, value: slow}
            - {name: MODE, value: fast}
            - {name: ZONE, value: east}
