apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: a}
spec:
  rules:
    - name: one
      matches: {any: [{resources: {kinds: [Pod]}}]}
      validate: {pattern: {spec: {hostPID: false}}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: b}
spec:
  rules:
    - name: one
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate: {podSecurity: {level: Restricted}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: c}
spec:
  rules:
    - name: one
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate: {cel: {expression: [{expression: "false"}]}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: d}
spec:
  matchConstraint: {}
  validations: [{expression: "false"}]
