# A value of an immutable ConfigMap is edited.
# proof: refused "field is immutable when `immutable` is set"
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
immutable: true
data: {mode: fast} # expect: error
--- # file: previous.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
immutable: true
data: {mode: safe}
