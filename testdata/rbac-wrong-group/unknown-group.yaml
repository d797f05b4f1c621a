# Another API may have resources of the same name.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader, namespace: shop}
rules:
  - {apiGroups: [metrics.k8s.io], resources: [pods, nodes], verbs: [list]}
  - {apiGroups: ["${GROUP}"], resources: [deployments], verbs: [list]}
