apiVersion: kyverno.io/v2
kind: PolicyException
metadata: {name: web, namespace: shop}
spec:
  exceptions: [{policyName: house, ruleNames: [limits, autogen-limits]}]
  match: {any: [{resources: {namespaces: [shop], names: ["web*"]}}]}
