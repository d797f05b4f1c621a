resources:
  - shop/flux.yaml
  - blog/flux.yaml
  - wiki
