namespace: '{{ .Release.Namespace }}'
resources: [cart.yaml]
