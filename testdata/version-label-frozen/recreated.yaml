# Argo CD deletes it first.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, annotations: {argocd.argoproj.io/sync-options: "Force=true,Replace=true"}}
spec:
  selector: {matchLabels: {app: web, helm.sh/chart: shop-1.4.2}}
  template:
    metadata: {labels: {app: web, helm.sh/chart: shop-1.4.2}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
