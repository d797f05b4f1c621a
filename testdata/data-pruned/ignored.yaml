# The config says that it is meant.
# args: --applied-by helm4
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {mode: fast}
--- # file: previous.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {mode: fast}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
--- # file: .kubehazard.yaml
ignore:
  - {rule: data-pruned, kind: PersistentVolumeClaim, name: data, reason: retired}
