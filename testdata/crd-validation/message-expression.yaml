# The message is computed, and the path has a quoted key.
# proof: invalid "too many for one quota"
apiVersion: rules.example/v1
kind: Quota
metadata: {name: cart, namespace: shop}
spec:
  limits:
    a.b/gpu: 9 # expect: error
--- # file: facts.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: quotas.rules.example}
spec:
  group: rules.example
  scope: Namespaced
  names: {kind: Quota, plural: quotas}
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
                limits: {type: object, maxProperties: 9, additionalProperties: {type: integer}}
              x-kubernetes-validations:
                - {rule: "self.limits['a.b/gpu'] < 4", messageExpression: "'too many for ' + 'one quota'", fieldPath: ".limits['a.b/gpu']"}
