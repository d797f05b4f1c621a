# The API server keeps this Role in kube-system.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: reader, namespace: shop}
roleRef: {kind: Role, name: extension-apiserver-authentication-reader} # expect: warning
subjects: [{kind: ServiceAccount, name: web, namespace: shop}]
