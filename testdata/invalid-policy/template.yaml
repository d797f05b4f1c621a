# The text is completed later.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: floor}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE, UPDATE], apiGroups: ["apps"], apiVersions: [v1], resources: [deployments]}]
  validations:
    - expression: "object.spec.replicas >= ${FLOOR}"
      message: not allowed here
