# No kustomization lists the file beside it, so it may be a patch that leaves the image to its base.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  template: {spec: {containers: [{name: app}]}}
--- # file: kustomization.yaml
resources: [manifest.yaml]
components: [https://git.example.com/shop/parts//ha]
