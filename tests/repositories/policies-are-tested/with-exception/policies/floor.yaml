apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: floor}
spec:
  paramKind: {apiVersion: example.com/v1, kind: Floor}
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [services]}]
  validations: [{expression: "object.spec.ports.all(p, p.port >= params.least)"}]
