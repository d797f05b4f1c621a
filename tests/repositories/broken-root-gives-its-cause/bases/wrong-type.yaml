resources: [web.yaml]
patches: [stray.yaml]
