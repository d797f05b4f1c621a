# A wildcard covers the right group.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader, namespace: shop}
rules:
  - {apiGroups: ["*"], resources: [deployments], verbs: [list]}
  - {apiGroups: [batch], resources: ["*"], verbs: [list]}
