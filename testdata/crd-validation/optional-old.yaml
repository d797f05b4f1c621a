# The rule refuses only a new object.
# proof: invalid "failed rule"
apiVersion: rules.example/v1
kind: Tier
metadata: {name: cart, namespace: shop}
spec: {max: 1} # expect: warning
--- # file: facts.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tiers.rules.example}
spec:
  group: rules.example
  scope: Namespaced
  names: {kind: Tier, plural: tiers}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                min: {type: integer, default: 2}
                max: {type: integer}
              x-kubernetes-validations:
                - {rule: oldSelf.hasValue() || self.max > 1, optionalOldSelf: true, fieldPath: .max}
