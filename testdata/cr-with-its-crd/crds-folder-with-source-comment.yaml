# Comments that look like Helm's own don't move a CRD out of crds/.
# needs: helm
--- # file: app/Chart.yaml
{apiVersion: v2, name: app, version: 1.0.0}
--- # file: app/crds/cart.yaml
# Source: https://shop.example/cart.yaml
---
# Source: upstream/templates/cart.yaml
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
kind: Cart
metadata: {name: first}
