# 1.26 is the first version without it.
# args: --kubernetes-version 1.26
# proof: invalid "no matches for kind"
apiVersion: autoscaling/v2beta2 # expect: error
kind: HorizontalPodAutoscaler
metadata: {name: cart, namespace: shop}
