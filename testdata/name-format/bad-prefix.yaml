# The overlay's prefix is at fault, and not the base's name.
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
--- # file: kustomization.yaml
resources: [manifest.yaml]
namePrefix: Prod_  # expect: error
