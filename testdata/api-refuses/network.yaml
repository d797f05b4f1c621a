# Each Service, Ingress or NetworkPolicy has one mistake.
# proof: invalid "must be an absolute path"
apiVersion: v1
kind: Service
metadata: {name: node-port}
spec:
  ports: [{port: 80, nodePort: 30080}] # expect: error
---
apiVersion: v1
kind: Service
metadata: {name: no-ports}
spec: # expect: error
  selector: {app: web}
---
apiVersion: v1
kind: Service
metadata: {name: same-port}
spec:
  ports: [{name: a, port: 80}, {name: b, port: 80}] # expect: error
---
apiVersion: v1
kind: Service
metadata: {name: headless}
spec:
  type: NodePort
  clusterIP: None # expect: error
  ports: [{port: 80}]
---
apiVersion: v1
kind: Service
metadata: {name: local}
spec:
  externalTrafficPolicy: Local # expect: error
  ports: [{port: 80}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: relative}
spec:
  rules: [{http: {paths: [{path: api, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}}] # expect: error
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: host}
spec:
  rules: [{host: "https://example.com"}] # expect: error
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: except}
spec:
  podSelector: {}
  egress: [{to: [{ipBlock: {cidr: 10.0.0.0/16, except: [10.1.0.0/24]}}]}] # expect: error
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: empty-peer}
spec:
  podSelector: {}
  ingress: [{from: [{}]}] # expect: error
