apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: wiki}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
