# Reading pods, and a placeholder.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: web, namespace: shop}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: b, namespace: shop}
rules:
  - {apiGroups: [""], resources: ["${KIND}"], verbs: [get]}
