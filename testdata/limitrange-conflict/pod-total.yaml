# A sidecar adds to the pod's total.
# proof: pods refused "maximum memory usage per Pod"
apiVersion: v1
kind: LimitRange
metadata: {name: bounds, namespace: shop}
spec:
  limits:
    - {type: Pod, max: {memory: 1Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      initContainers:
        - name: proxy
          image: registry.example/proxy:1
          restartPolicy: Always
          resources: {limits: {memory: 512Mi}}
      containers:
        - name: app
          image: registry.example/cart:1
          resources: {limits: {memory: 768Mi}} # expect: error
