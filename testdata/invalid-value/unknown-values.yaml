# Placeholders and ciphertext.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      imagePullPolicy: ${POLICY}
      resources: {limits: {memory: "${MEMORY}"}}
---
apiVersion: v1
kind: Secret
metadata: {name: cart, namespace: shop}
data: {token: "ENC[AES256_GCM,data:AAAA,type:str]"}
immutable: "ENC[AES256_GCM,data:AAAA,type:bool]"
sops: {mac: "ENC[AES256_GCM,data:AAAA,type:str]", version: 3.9.0}
