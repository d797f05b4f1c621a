# Another variable changes.
# proof: merged as stated
# args: --applied-by kubectl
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
            - {name: ZONE, value: west}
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
