# A Route takes the pods' number or the Service's name.
apiVersion: route.openshift.io/v1
kind: Route
metadata: {name: web, namespace: shop}
spec:
  to: {kind: Service, name: web}
  port: {targetPort: 8080}
---
apiVersion: route.openshift.io/v1
kind: Route
metadata: {name: other, namespace: shop}
spec:
  to: {kind: Service, name: web}
  port: {targetPort: http}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: web}
  ports: [{name: http, port: 80, targetPort: 8080}]
