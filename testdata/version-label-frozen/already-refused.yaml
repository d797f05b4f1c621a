# The rules for the refused update report these.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web, helm.sh/chart: shop-1.4.2}}
  template:
    metadata: {labels: {app: web, helm.sh/chart: shop-1.4.2}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: shop}
spec:
  volumeClaimTemplates:
    - metadata: {name: data, labels: {helm.sh/chart: shop-1.4.2}}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
--- # file: previous.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web, helm.sh/chart: shop-1.4.1}}
  template:
    metadata: {labels: {app: web, helm.sh/chart: shop-1.4.1}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: shop}
spec:
  volumeClaimTemplates:
    - metadata: {name: data, labels: {helm.sh/chart: shop-1.4.1}}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
