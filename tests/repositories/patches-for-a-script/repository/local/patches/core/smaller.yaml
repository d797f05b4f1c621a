apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: readers, namespace: shop}
subjects: [{kind: Group, name: testers, apiGroup: rbac.authorization.k8s.io}]
