apiVersion: v1
kind: ServiceAccount
metadata: {name: web, namespace: system}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  serviceAccountName: web
  containers: [{name: web, image: 'web:1'}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: web}
roleRef: {kind: ClusterRole, name: view}
subjects:
  - kind: ServiceAccount
    name: web
    namespace: system
