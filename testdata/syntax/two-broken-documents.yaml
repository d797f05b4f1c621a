# A broken document does not hide the ones after it.
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
data:
  greeting: Note: closed today # expect: error
---
apiVersion: v1
kind: ConfigMap
metadata: {name: search, namespace: shop}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: home, namespace: shop}
data: *settings # expect: error
