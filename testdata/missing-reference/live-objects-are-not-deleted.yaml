# A cluster holds more than the input does.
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
          envFrom:
            - secretRef: {name: settings}
--- # file: previous.yaml
apiVersion: v1
kind: Secret
metadata: {name: settings, namespace: shop, uid: 0a1b, resourceVersion: "7"}
stringData: {host: db}
