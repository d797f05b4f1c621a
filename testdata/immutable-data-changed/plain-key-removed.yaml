# A key that leaves stringData stays in the live data.
# proof: works
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
immutable: true
stringData: {a: one}
--- # file: previous.yaml
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
immutable: true
stringData: {a: one, b: two}
