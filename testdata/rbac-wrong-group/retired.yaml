# The group served Deployments until 1.16.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader, namespace: shop}
rules:
  - {apiGroups: [extensions], resources: [deployments], verbs: [list]} # expect: note
  - {apiGroups: ["", extensions], resources: [services, ingresses], verbs: [list]} # expect: note
