# Another root lists it.
# new: manifest.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: flags}
--- # file: settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
--- # file: kustomization.yaml
resources:
- settings.yaml
--- # file: prod/kustomization.yaml
resources: [../manifest.yaml]
