# The server gives a Job its selector and labels first.
apiVersion: batch/v1
kind: Job
metadata: {name: web, namespace: shop}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      restartPolicy: Never
      containers:
        - {name: web, image: registry.example/web:1}
--- # file: facts.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: own}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE, UPDATE], apiGroups: ["batch"], apiVersions: [v1], resources: [jobs]}]
  validations: [{expression: "has(object.spec.selector) && 'job-name' in object.spec.template.metadata.labels"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: own}
spec:
  policyName: own
  validationActions: [Deny]
