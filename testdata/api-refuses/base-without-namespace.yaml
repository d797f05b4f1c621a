# An overlay gives its namespace to the base's own account, but not to a stranger.
apiVersion: v1
kind: ServiceAccount
metadata: {name: cart}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: cart}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
subjects:
  - {kind: ServiceAccount, name: cart}
  - {kind: ServiceAccount, name: till} # expect: error
--- # file: kustomization.yaml
resources: [manifest.yaml]
