# The plain value differs from the encoded one.
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
immutable: true
stringData: {word: other} # expect: error
--- # file: previous.yaml
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
immutable: true
data: {word: ZXhhbXBsZQ==}
