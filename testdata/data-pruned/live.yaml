# A cluster holds more than these manifests.
# args: --applied-by helm4
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {mode: fast}
--- # file: previous.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop, uid: 0b1c, resourceVersion: "7"}
data: {mode: fast}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop, uid: 0b1c, resourceVersion: "7"}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
