step "A remote base, which a flag would fetch."
edit remote/kustomization.yaml v1 v2
hook
commit
step "A root that was broken already, a template, and a chart that lives elsewhere."
edit broken/cart.yaml 'port: 80' 'port: 81'
edit jinja/cart.yaml 'port: 80' 'port: 81'
edit argocd/cache.yaml 1.0.0 2.0.0
hook
