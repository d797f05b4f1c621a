# A bare pod may use the SCCs of whoever applies it.
apiVersion: v1
kind: Pod
metadata: {name: debug, namespace: shop}
spec:
  securityContext: {runAsUser: 1000}
  containers: [{name: app, image: "registry.example/tools:1"}]
--- # file: .kubehazard.yaml
clusters:
  - {name: prod, platform: openshift}
