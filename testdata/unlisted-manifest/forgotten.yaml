# The new file is not in `resources`.
# new: manifest.yaml
apiVersion: v1
kind: ConfigMap  # expect: warning
metadata: {name: flags}
--- # file: settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
--- # file: kustomization.yaml
resources:
- settings.yaml
