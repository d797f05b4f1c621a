# There is no such variable.
# proof: invalid "undeclared reference"
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: floor}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE, UPDATE], apiGroups: ["apps"], apiVersions: [v1], resources: [deployments]}]
  validations:
    - expression: "obj.spec.replicas > 1" # expect: error
      message: not allowed here
