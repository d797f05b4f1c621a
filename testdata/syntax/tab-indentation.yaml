# YAML is not indented with tabs.
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
data:
	currency: EUR # expect: error
