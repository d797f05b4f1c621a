# Each object has one mistake.
# proof: invalid "data[tls.key]: Required value"
apiVersion: v1
kind: Secret
metadata: {name: tls}
type: kubernetes.io/tls # expect: error
stringData: {tls.crt: text}
---
apiVersion: v1
kind: Secret
metadata: {name: registry}
type: kubernetes.io/dockerconfigjson
stringData: {.dockerconfigjson: text} # expect: error
---
apiVersion: v1
kind: ConfigMap
metadata: {name: same-key}
data: {a: b}
binaryData: {a: Yg==} # expect: error
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: zero}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 0}} # expect: error
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local}
spec: # expect: error
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Gi}
  local: {path: /data}
