apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: shop
resources:
  - namespace.yaml
  - web.yaml
  - uploads.yaml
  - cache.yaml
