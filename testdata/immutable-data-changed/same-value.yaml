# One value in two encodings.
# proof: works
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
immutable: true
type: Opaque
stringData: {word: example}
--- # file: previous.yaml
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
immutable: true
data: {word: ZXhhbXBsZQ==}
