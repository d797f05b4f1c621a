# No patch makes this a field. It is a note, as nothing deploys the file.
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  selecter: {app: cart} # expect: note
--- # file: kustomization.yaml
resources: []
