# The annotation switches Argo CD to server-side apply.
# args: --applied-by argocd
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop, annotations: {argocd.argoproj.io/sync-options: ServerSideApply=true}}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      containers:
        - name: app
          image: registry.example/cart:1
          env:
            - {name: MODE, value: slow}
            - {name: MODE, value: fast} # expect: error
