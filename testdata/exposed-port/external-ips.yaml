# Every node answers.
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  externalIPs: [192.0.2.1] # expect: warning
  selector: {app: web}
  ports: [{port: 80}]
