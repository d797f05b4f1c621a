# Without kubectl's copy, a default can't be told from a field that is now removed.
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {mode: safe}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1, envFrom: [{configMapRef: {name: settings}}]}
--- # file: previous.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop, uid: 0b1c, resourceVersion: "7"}
data: {mode: fast}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, uid: 0b1c, resourceVersion: "7"}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      dnsPolicy: ClusterFirst
      containers:
        - {name: web, image: registry.example/web:1, envFrom: [{configMapRef: {name: settings}}], imagePullPolicy: IfNotPresent}
