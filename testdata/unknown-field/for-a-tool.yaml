# SOPS and envsubst remove these keys.
apiVersion: v1
kind: Secret
metadata: {name: cart, namespace: shop}
data: {token: "ENC[AES256_GCM,data:AAAA,type:str]"}
immutable: "ENC[AES256_GCM,data:AAAA,type:bool]"
sops: {mac: "ENC[AES256_GCM,data:AAAA,type:str]", version: 3.9.0}
---
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  ports: [{port: 80}]
  ${EXTRA}: x
