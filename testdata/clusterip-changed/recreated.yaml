# Argo CD deletes it first.
apiVersion: v1
kind: Service
metadata: {name: db, namespace: shop, annotations: {argocd.argoproj.io/sync-options: "Force=true,Replace=true"}}
spec:
  clusterIP: None
  selector: {app: db}
  ports: [{port: 5432}]
--- # file: previous.yaml
apiVersion: v1
kind: Service
metadata: {name: db, namespace: shop}
spec:
  selector: {app: db}
  ports: [{port: 5432}]
