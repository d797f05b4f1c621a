apiVersion: policies.kyverno.io/v1
kind: PolicyException
metadata: {name: web, namespace: shop}
spec:
  policyRefs: [{name: registries, kind: ValidatingPolicy}]
  matchConditions: [{name: web, expression: "object.metadata.labels.app == 'web'"}]
