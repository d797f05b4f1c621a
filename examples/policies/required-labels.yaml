apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: required-labels
spec:
  matchConstraints:
    resourceRules:
      - apiGroups: [apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [deployments, statefulsets, daemonsets]
  variables:
    - name: missing
      expression: "['app.kubernetes.io/name', 'team'].filter(key, !(key in object.metadata.?labels.orValue({})))"
  validations:
    - expression: size(variables.missing) == 0
      messageExpression: "'missing labels: ' + variables.missing.join(', ')"
