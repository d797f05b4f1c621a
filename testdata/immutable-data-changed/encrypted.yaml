# Two ciphertexts may hold one value.
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
immutable: true
stringData: {word: "ENC[AES256_GCM,data:b]"}
--- # file: previous.yaml
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
immutable: true
stringData: {word: "ENC[AES256_GCM,data:a]"}
