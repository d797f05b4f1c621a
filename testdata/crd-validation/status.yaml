# A status that is a subresource is discarded.
# proof: accepted
apiVersion: rules.example/v1
kind: Gauge
metadata: {name: cart, namespace: shop}
spec: {}
status: {ready: -1}
--- # file: facts.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gauges.rules.example}
spec:
  group: rules.example
  scope: Namespaced
  names: {kind: Gauge, plural: gauges}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            status:
              type: object
              properties: {ready: {type: integer}}
              x-kubernetes-validations:
                - rule: "self.ready >= 0"
            spec:
              type: object
