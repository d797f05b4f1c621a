resources: [pages.yaml]
