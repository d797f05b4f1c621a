# One cause is one finding.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
--- # file: east/kustomization.yaml
resources: [../base] # expect: warning
--- # file: west/kustomization.yaml
resources: [../base]
