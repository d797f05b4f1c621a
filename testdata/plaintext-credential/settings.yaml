# None is a credential.
apiVersion: v1
kind: ConfigMap
metadata: {name: web, namespace: shop}
data: {USE_TOKEN: "true", TOKEN: /run/token, PASSWORD: "${PW}", API_KEY: "", TLS_SECRET: web-tls}
