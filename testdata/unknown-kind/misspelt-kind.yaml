# A kind is misspelt, in the wrong case, or made up.
# proof: invalid "no matches for kind "Deploymnet""
apiVersion: apps/v1
kind: Deploymnet # expect: error
metadata: {name: cart, namespace: shop}
---
apiVersion: v1
kind: Configmap # expect: error
metadata: {name: cart, namespace: shop}
---
apiVersion: batch/v1
kind: Workflow # expect: error
metadata: {name: cart, namespace: shop}
