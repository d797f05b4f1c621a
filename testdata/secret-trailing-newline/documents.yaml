# Several lines, JSON, PEM, binary data, file names and ciphertexts are left alone.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: app
      image: registry.example/cart:1
      envFrom:
        - secretRef: {name: db}
---
apiVersion: v1
kind: Secret
metadata: {name: db, namespace: shop}
stringData:
  LINES: "one\ntwo\n"
  JSON: "{\"a\": 1}\n"
  PEM: "-----BEGIN KEY----- abc -----END KEY-----\n"
  token.txt: "sesame\n"
  SEALED: "ENC[abc]\n"
data:
  BINARY: /wAK
