# One file's name holds more than its object's, and one object's name holds another's.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: web, image: registry.example/web:1.0}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      containers: [{name: api, image: registry.example/api:1.0}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web-admin}
spec:
  selector: {matchLabels: {app: web-admin}}
  template:
    metadata: {labels: {app: web-admin}}
    spec:
      containers: [{name: web-admin, image: registry.example/web-admin:1.0}]
--- # file: kustomization.yaml
resources: [manifest.yaml]
patches: [{path: web-replicas.yaml}, {path: api-replicas.yaml}, {path: web-admin-patch.yaml}]
--- # file: web-replicas.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {replicas: 3}
--- # file: api-replicas.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}  # expect: warning
spec: {replicas: 2}
--- # file: web-admin-patch.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}  # expect: warning
spec: {replicas: 1}
