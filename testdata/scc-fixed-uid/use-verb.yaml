# A role lets all accounts of the namespace use an SCC.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      securityContext: {runAsUser: 1000}
      containers:
        - name: app
          image: registry.example/cart:1
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: fixed-ids, namespace: shop}
rules: [{apiGroups: [security.openshift.io], resources: [securitycontextconstraints], resourceNames: [anyuid], verbs: [use]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: scc, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "fixed-ids"}
subjects: [{kind: Group, name: "system:serviceaccounts:shop"}]
--- # file: .kubehazard.yaml
clusters:
  - {name: prod, platform: openshift}
