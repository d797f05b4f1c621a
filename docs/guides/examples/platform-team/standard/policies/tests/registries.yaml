apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop}
spec:
  containers:
    - name: web
      image: registry.example/web:1.4.0
    - name: proxy
      image: other.example/proxy:1.0.0 # expect: error policy/registries
