# The pod lacks the configured injector's label.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      automountServiceAccountToken: false
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: .kubehazard.yaml
injectors:
  - name: cert-mounter
    podLabels: {platform.example/certs: mounted}
    needs: [volumes, volumeMounts]
