# A Secret gets another type.
# proof: refused "field is immutable"
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
type: kubernetes.io/basic-auth # expect: error
stringData: {username: shop}
--- # file: previous.yaml
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
stringData: {username: shop}
