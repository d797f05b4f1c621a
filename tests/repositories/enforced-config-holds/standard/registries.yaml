apiVersion: policies.kyverno.io/v1
kind: ValidatingPolicy
metadata: {name: registries}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}]
  variables:
    - name: strangers
      expression: object.spec.containers.map(c, c.image).filter(it, !it.startsWith('registry.example/'))
  validations:
    - expression: size(variables.strangers) == 0
      messageExpression: "'not from our registry: ' + variables.strangers.join(', ')"
