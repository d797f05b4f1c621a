# A wildcard, exec, new pods and cluster-admin.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: web, namespace: shop}
rules:
  - {apiGroups: [apps], resources: [deployments], verbs: ["*"]} # expect: warning
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: b, namespace: shop}
rules:
  - {apiGroups: [""], resources: [pods/exec], verbs: [create]} # expect: warning
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: c, namespace: shop}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [create]} # expect: warning
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: web}
roleRef: {kind: ClusterRole, name: cluster-admin} # expect: warning
subjects: [{kind: User, name: ci}]
