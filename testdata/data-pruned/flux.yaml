# Helm's annotation means nothing to Flux's Kustomization.
# args: --applied-by flux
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
metadata: {name: data, namespace: shop, annotations: {helm.sh/resource-policy: keep}} # expect: warning
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
