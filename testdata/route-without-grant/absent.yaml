# The target is not in view, so its grant would not be.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: web, namespace: shop}
spec:
  parentRefs: [{name: edge, namespace: edge}]
  rules:
    - backendRefs: [{name: web, namespace: lab, port: 80}]
