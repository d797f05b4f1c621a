# The live value stays, and the new type forbids it.
# proof: refused "may not be set to 'None'"
apiVersion: v1
kind: Service
metadata: {name: db, namespace: shop}
spec:
  type: NodePort # expect: error
  selector: {app: db}
  ports: [{port: 5432}]
--- # file: previous.yaml
apiVersion: v1
kind: Service
metadata: {name: db, namespace: shop}
spec:
  clusterIP: None
  selector: {app: db}
  ports: [{port: 5432}]
