# A rule that reads an absent field refuses the object.
# proof: invalid "no such key: max"
apiVersion: rules.example/v1
kind: Span
metadata: {name: cart, namespace: shop}
spec: {min: 1} # expect: error
--- # file: facts.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: spans.rules.example}
spec:
  group: rules.example
  scope: Namespaced
  names: {kind: Span, plural: spans}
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
                - rule: "self.min <= self.max"
