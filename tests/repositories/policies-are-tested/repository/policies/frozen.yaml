apiVersion: policies.kyverno.io/v1
kind: ValidatingPolicy
metadata: {name: frozen}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [configmaps]}]
  validations:
    - {expression: object.data.zone == oldObject.data.zone, message: the zone is frozen}
