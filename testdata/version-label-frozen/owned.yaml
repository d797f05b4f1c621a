# Its controller makes a new one for each release.
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: web, namespace: shop, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 7c1f0a52}]}
spec:
  selector: {matchLabels: {app: web, helm.sh/chart: shop-1.4.2}}
  template:
    metadata: {labels: {app: web, helm.sh/chart: shop-1.4.2}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
