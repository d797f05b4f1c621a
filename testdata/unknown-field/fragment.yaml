# No patch makes this a field.
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  selecter: {app: cart} # expect: error
--- # file: kustomization.yaml
resources: [manifest.yaml]
components: [https://git.example.com/shop/parts//ha]
