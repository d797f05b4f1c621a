# The chart cut two names to one, which a shorter release name keeps apart.
---
# Source: shop/templates/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: release-name-shop-release-namespace-inventory-controller-settin, namespace: shop}
data: {a: "1"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: release-name-shop-release-namespace-inventory-controller-settin, namespace: shop}
data: {b: "2"}
