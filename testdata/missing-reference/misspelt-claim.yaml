# The scheduler looks for the claim.
# proof: pending "not found"
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: uploads, namespace: shop}
spec:
  accessModes: [ReadWriteMany]
  resources: {requests: {storage: 1Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes:
        - name: files
          persistentVolumeClaim: {claimName: upload} # expect: warning
      containers:
        - {name: web, image: registry.example/web:1, volumeMounts: [{name: files, mountPath: /etc/web}]}
