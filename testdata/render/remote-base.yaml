# A remote base is not fetched, which says nothing against the root.
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
--- # file: kustomization.yaml
resources: [manifest.yaml, "https://git.example/platform//base?ref=v1"]
