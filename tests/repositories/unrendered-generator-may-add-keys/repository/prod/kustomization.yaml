resources:
  - web.yaml
  - https://files.example.com/cache.yaml
configMapGenerator:
  - {name: settings, behavior: merge, literals: [mode=fast]}
