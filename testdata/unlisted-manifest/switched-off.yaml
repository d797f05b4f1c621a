# Its author has listed it, and commented that out.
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
# - manifest.yaml
