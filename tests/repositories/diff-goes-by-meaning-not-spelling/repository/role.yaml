apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: debug, namespace: shop}
rules:
  - {apiGroups: [""], resources: ["pods/*", "*/status"], verbs: [create]}
