# 1.25 is the last version with it.
# args: --kubernetes-version 1.25
apiVersion: autoscaling/v2beta2
kind: HorizontalPodAutoscaler
metadata: {name: cart, namespace: shop}
