# Volumes, claims and quotas count bytes too.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
  volumes: [{name: tmp, emptyDir: {sizeLimit: 100m}}] # expect: error
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 500m}} # expect: error
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: all, namespace: shop}
spec:
  hard: {requests.memory: 900m, requests.cpu: 900m} # expect: error
