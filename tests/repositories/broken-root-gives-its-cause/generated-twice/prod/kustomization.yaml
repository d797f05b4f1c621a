resources: [../base]
configMapGenerator:
  - name: pages
