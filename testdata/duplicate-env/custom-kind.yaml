# Its CRD decides whether the list is keyed.
# args: --applied-by flux
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: cart, namespace: shop}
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
            - {name: MODE, value: fast} # expect: warning
