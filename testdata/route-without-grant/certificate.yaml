# A certificate needs a grant too.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: edge, namespace: edge}
spec:
  gatewayClassName: edge
  listeners:
    - {name: l0, port: 80, protocol: HTTPS, tls: {certificateRefs: [{name: tls, namespace: lab}]}} # expect: warning
---
apiVersion: v1
kind: Secret
metadata: {name: tls, namespace: lab}
