# No kustomization lists the file.
# args: --applied-by kubectl
apiVersion: shop.example/v1
kind: Cart
metadata: {name: first}
spec:
  a: &a xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
  c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b]
  d: [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c]
--- # file: kustomization.yaml
resources: [settings.yaml]
--- # file: settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: db}
