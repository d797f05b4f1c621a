# So many can't all be broken.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: app-0, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/0
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: app-1, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/1
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: app-2, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/2
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: app-3, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/3
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: app-4, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./apps/4
--- # file: apps/0/ingress.yaml
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: app-0, namespace: shop}
spec:
  rules:
    - host: www.${DOMAIN} # expect: note
--- # file: apps/1/ingress.yaml
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: app-1, namespace: shop}
spec:
  rules:
    - host: www.${DOMAIN}
--- # file: apps/2/ingress.yaml
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: app-2, namespace: shop}
spec:
  rules:
    - host: www.${DOMAIN}
--- # file: apps/3/ingress.yaml
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: app-3, namespace: shop}
spec:
  rules:
    - host: www.${DOMAIN}
--- # file: apps/4/ingress.yaml
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: app-4, namespace: shop}
spec:
  rules:
    - host: www.${DOMAIN}
