# Delete=false holds only when the Application is deleted.
# args: --applied-by argocd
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
metadata: {name: data, namespace: shop, annotations: {argocd.argoproj.io/sync-options: Delete=false}} # expect: warning
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
