# The Gateway may read the Secret.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: edge, namespace: edge}
spec:
  gatewayClassName: edge
  listeners:
    - {name: l0, port: 80, protocol: HTTPS, tls: {certificateRefs: [{name: tls, namespace: lab}]}}
---
apiVersion: v1
kind: Secret
metadata: {name: tls, namespace: lab}
---
apiVersion: gateway.networking.k8s.io/v1beta1
kind: ReferenceGrant
metadata: {name: from-shop, namespace: lab}
spec:
  from: [{group: gateway.networking.k8s.io, kind: Gateway, namespace: edge}]
  to: [{group: "", kind: Secret, name: tls}]
