# The pod has a token mounted into the sidecar.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
      annotations:
        gke-gcsfuse/volumes: "true"
        gke-gcsfuse/workload-identity-credential-configmap: "credentials"
        gke-gcsfuse/additional-volume-mounts: "token:/var/run/secrets/kubernetes.io/serviceaccount"
    spec:
      automountServiceAccountToken: false
      volumes: [{name: token, projected: {sources: [{serviceAccountToken: {path: token}}]}}]
      containers: [{name: app, image: "cart:1"}]
