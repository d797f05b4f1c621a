# A hook is no part of the release.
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
metadata: {name: data, namespace: shop, annotations: {helm.sh/hook: pre-install}}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
