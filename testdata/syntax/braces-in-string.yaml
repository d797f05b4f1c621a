# Template syntax inside a string is ordinary text.
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
data:
  subject: "Order {{ .Number }} has shipped"
