# The older chart label, and the version of the program.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {chart: my-shop-0.3.0-rc.1}} # expect: warning
  template:
    metadata: {labels: {chart: my-shop-0.3.0-rc.1}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: shop}
spec:
  selector: {matchLabels: {app.kubernetes.io/version: v2.1}} # expect: warning
  template:
    metadata: {labels: {app.kubernetes.io/version: v2.1}}
    spec:
      containers:
        - {name: agent, image: registry.example/agent:1}
