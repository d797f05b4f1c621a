# A patch may complete it.
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  ports: [{name: http}]
--- # file: kustomization.yaml
resources: [manifest.yaml]
components: [https://git.example.com/shop/parts//ha]
