# A chart is taken to be installed by Helm.
# needs: helm
--- # file: app/Chart.yaml
{apiVersion: v2, name: app, version: 1.0.0}
--- # file: app/templates/crd.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: carts.shop.example}
spec:
  group: shop.example
  scope: Namespaced
  names: {kind: Cart, plural: carts}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
--- # file: app/templates/cart.yaml
apiVersion: shop.example/v1
kind: Cart # expect: error
metadata: {name: first}
