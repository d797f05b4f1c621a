# Another bundle has the grant.
--- # file: shop/route.yaml
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: web, namespace: shop}
spec:
  parentRefs: [{name: edge}]
  rules:
    - backendRefs: [{name: web, namespace: lab, port: 80}]
--- # file: lab/all.yaml
apiVersion: v1
kind: Service
metadata: {name: web, namespace: lab}
spec:
  selector: {app: web}
  ports: [{name: http, port: 80, targetPort: 8080}]
---
apiVersion: gateway.networking.k8s.io/v1beta1
kind: ReferenceGrant
metadata: {name: from-shop, namespace: lab}
spec:
  from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: "${TENANT}"}]
  to: [{group: "", kind: Service}]
