apiVersion: apps/v1
kind: Deployment
metadata: {name: debug, namespace: tools}
spec:
  selector: {matchLabels: {app: debug}}
  template:
    metadata: {labels: {app: debug}}
    spec:
      containers:
        - {name: app, image: "other.example/debug:1"}
---
apiVersion: policies.kyverno.io/v1
kind: PolicyException
metadata: {name: all, namespace: tools}
spec:
  policyRefs: [{name: registries, kind: ValidatingPolicy}]
