# Each kind is real, and is somewhere else.
# proof: invalid "in version "app/v1""
apiVersion: app/v1 # expect: error
kind: Deployment
metadata: {name: cart-0, namespace: shop}
---
apiVersion: v1 # expect: error
kind: Deployment
metadata: {name: cart-1, namespace: shop}
---
apiVersion: apps/v2 # expect: error
kind: Deployment
metadata: {name: cart-2, namespace: shop}
---
apiVersion: apps/v1 # expect: error
kind: Service
metadata: {name: cart-3, namespace: shop}
---
apiVersion: core/v1 # expect: error
kind: Service
metadata: {name: cart-4, namespace: shop}
---
apiVersion: rbac/v1 # expect: error
kind: Role
metadata: {name: cart-5, namespace: shop}
---
apiVersion: networking.k8.io/v1 # expect: error
kind: Ingress
metadata: {name: cart-6, namespace: shop}
---
apiVersion: extensions/v1 # expect: error
kind: Ingress
metadata: {name: cart-7, namespace: shop}
