# A private balancer.
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop, annotations: {networking.gke.io/load-balancer-type: Internal}}
spec:
  type: LoadBalancer
  selector: {app: web}
  ports: [{port: 80}]
