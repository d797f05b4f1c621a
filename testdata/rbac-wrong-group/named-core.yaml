# The core group has no name, and holds the subresources of pods too.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: reader}
rules:
  - {apiGroups: [core], resources: [pods/log], verbs: [list]} # expect: warning
