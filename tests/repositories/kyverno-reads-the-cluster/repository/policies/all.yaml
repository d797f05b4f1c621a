apiVersion: policies.kyverno.io/v1
kind: ValidatingPolicy
metadata: {name: budget}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments]}]
  validations:
    - expression: >-
        resource.List('policy/v1', 'poddisruptionbudgets', object.metadata.namespace).items
          .exists(it, it.spec.selector == object.spec.selector)
      message: it needs a budget
---
apiVersion: policies.kyverno.io/v1
kind: ValidatingPolicy
metadata: {name: approved}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments]}]
  validations:
    - expression: object.metadata.name in resource.Get('v1', 'configmaps', 'shop', 'approved').data
      message: it is not approved
---
apiVersion: policies.kyverno.io/v1
kind: ValidatingPolicy
metadata: {name: signed}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments]}]
  matchConditions: [{name: web, expression: "object.metadata.name == 'web'"}]
  validations:
    - expression: image.GetMetadata(object.spec.template.spec.containers[0].image).config.User != ''
