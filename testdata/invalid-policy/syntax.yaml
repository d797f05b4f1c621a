# The bracket is never closed.
# proof: invalid "compilation failed"
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: floor}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE, UPDATE], apiGroups: ["apps"], apiVersions: [v1], resources: [deployments]}]
  validations:
    - expression: "size(object.spec.template > 0" # expect: error
      message: not allowed here
