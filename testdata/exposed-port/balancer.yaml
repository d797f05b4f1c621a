# Open to all.
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  type: LoadBalancer # expect: warning
  selector: {app: web}
  ports: [{port: 80}]
