apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop}
spec:
  containers: [{name: app, image: "other.example/web:1"}]
--- # file: facts.yaml
apiVersion: policies.kyverno.io/v1
kind: PolicyException
metadata: {name: all, namespace: shop}
spec:
  policyRefs: [{name: registries, kind: ValidatingPolicy}]
--- # file: .kubehazard.yaml
rules: {policy: error}
