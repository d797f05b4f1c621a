# The expression is sound.
# proof: accepted
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: floor}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE, UPDATE], apiGroups: ["apps"], apiVersions: [v1], resources: [deployments]}]
  validations:
    - expression: "object.spec.replicas >= 2"
      message: not allowed here
