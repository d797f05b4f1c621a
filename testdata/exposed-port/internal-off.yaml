# The annotation for a private balancer is switched off.
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
  annotations: {service.beta.kubernetes.io/azure-load-balancer-internal: "false"}
spec:
  type: LoadBalancer # expect: warning
  selector: {app: web}
  ports: [{port: 80}]
