# The usual shape.
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  type: NodePort # expect: warning
  selector: {app: web}
  ports: [{port: 80}]
