# It names only Pods, and so also covers the pod of every workload.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: allowed-registries
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}
  variables:
    - name: registries
      expression: "['registry.example/', 'mirror.example/']"
    - name: strangers
      expression: >-
        (object.spec.containers + object.spec.?initContainers.orValue([]))
        .map(c, c.image)
        .filter(image, !variables.registries.exists(registry, image.startsWith(registry)))
  validations:
    - expression: size(variables.strangers) == 0
      messageExpression: "'not from an allowed registry: ' + variables.strangers.join(', ')"
