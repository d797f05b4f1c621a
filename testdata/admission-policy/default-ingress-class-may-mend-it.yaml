# An Ingress gets the default class before any policy sees it.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, namespace: shop}
spec: {defaultBackend: {service: {name: web, port: {number: 80}}}} # expect: warning policy/own
--- # file: facts.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: own}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE, UPDATE], apiGroups: ["networking.k8s.io"], apiVersions: [v1], resources: [ingresses]}]
  validations: [{expression: "has(object.spec.ingressClassName)"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: own}
spec:
  policyName: own
  validationActions: [Deny]
