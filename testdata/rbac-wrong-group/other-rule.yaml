# Another rule of the role grants it.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader, namespace: shop}
rules:
  - {apiGroups: [""], resources: [deployments], verbs: [list]}
  - {apiGroups: [apps], resources: [deployments], verbs: [list]}
