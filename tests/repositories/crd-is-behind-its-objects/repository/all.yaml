apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: shelves.shop.example}
spec:
  group: shop.example
  scope: Namespaced
  names: {kind: Shelf, plural: shelves}
  versions:
    - {name: v1beta1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
---
apiVersion: shop.example/v1
kind: Shelf
metadata: {name: books, namespace: shop}
---
apiVersion: shop.example/v1
kind: Shelf
metadata: {name: games, namespace: shop}
---
apiVersion: shop.example/v1alpha1
kind: Shelf
metadata: {name: maps, namespace: shop}
---
apiVersion: shop.example/v1alpha1
kind: Shelf
metadata: {name: toys, namespace: shop}
