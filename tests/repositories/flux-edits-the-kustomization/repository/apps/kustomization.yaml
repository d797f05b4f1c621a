resources: [pod.yaml]
namespace: test
nameSuffix: -a
images: [{name: registry.example/web, newName: mirror.example/web, newTag: 2}]
patches:
  - target: {kind: Pod}
    patch: |
      - {op: add, path: /spec/hostname, value: first}
