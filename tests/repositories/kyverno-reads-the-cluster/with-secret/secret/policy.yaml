apiVersion: policies.kyverno.io/v1
kind: ValidatingPolicy
metadata: {name: telling}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]
  validations:
    - expression: "false"
      message: it is refused
      messageExpression: "'it is ' + resource.Get('v1', 'secrets', 'shop', 'db').data.word.substring(0, 9)"
