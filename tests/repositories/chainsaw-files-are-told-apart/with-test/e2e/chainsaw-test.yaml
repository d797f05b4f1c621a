apiVersion: chainsaw.kyverno.io/v1alpha1
kind: Test
metadata: {name: cart}
spec:
  steps:
    - try:
        - apply: {file: ./cart.yaml}
        - assert: {file: ready.yaml}
