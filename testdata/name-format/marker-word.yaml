# A script is to replace HOSTNAME, but other capitals are a mistake.
apiVersion: v1
kind: ConfigMap
metadata: {name: wipe-HOSTNAME, namespace: NAMESPACE}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: cart-API, namespace: shop} # expect: error
---
apiVersion: v1
kind: ConfigMap
metadata: {name: hostName, namespace: shop} # expect: error
