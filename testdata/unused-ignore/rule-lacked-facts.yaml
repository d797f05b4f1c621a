# With nodes as facts, the rule might well speak.
apiVersion: v1
kind: Pod
metadata: {name: trainer, namespace: shop}
spec:
  nodeSelector:
    pool: gpu # kubehazard: ignore[no-eligible-node] the pool scales from zero
  containers: [{name: trainer, image: registry.example/trainer:1}]
