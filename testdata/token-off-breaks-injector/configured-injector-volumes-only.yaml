# An injector that only adds a volume is content with an unmounted one.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: cart
        platform.example/certs: mounted
    spec:
      automountServiceAccountToken: false
      volumes: [{name: tmp, emptyDir: {}}]
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: .kubehazard.yaml
injectors:
  - name: cert-mounter
    podLabels: {platform.example/certs: mounted}
    needs: [volumes]
