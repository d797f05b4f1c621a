# A Deployment that states no replicas has the server's default of 1.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: replica-floor
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments]}
  validations:
    - expression: object.spec.replicas >= 2
      messageExpression: "'run at least 2 replicas, not ' + string(object.spec.replicas)"
