# Placeholders, ciphertext and a kind with no schema.
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  ports: [{port: "${PORT}"}]
---
apiVersion: v1
kind: Secret
metadata: {name: cart, namespace: shop}
data: {token: "ENC[AES256_GCM,data:AAAA,type:str]"}
immutable: "ENC[AES256_GCM,data:AAAA,type:bool]"
sops: {mac: "ENC[AES256_GCM,data:AAAA,type:str]", version: 3.9.0}
---
apiVersion: example.com/v1
kind: Cache
metadata: {name: cart, namespace: shop}
spec:
  size: big
