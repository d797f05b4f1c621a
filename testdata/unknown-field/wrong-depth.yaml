# Limits belong under resources, and volumes beside containers.
# proof: invalid "unknown field "spec.containers[0].limits""
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      limits: {memory: 1Gi} # expect: error
      volumes: [] # expect: error
