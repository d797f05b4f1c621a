step "It is checked for what it lacks."
check --select api-refuses
edit apps/cart.yaml 'name: server' '{name: server, image: "registry.example/cart:1"}'
commit
step "A manifest that loses its type is no other YAML."
edit apps/settings.yaml 'apiVersion: v1' 'apiversion: v1'
edit apps/settings.yaml 'kind:' 'Kind:'
hook
reset
step "The folder moves, and its deployer doesn't follow."
git mv apps workloads
hook
step "It follows."
edit flux/apps.yaml ./apps ./workloads
hook
step "It names a folder of another repository."
edit flux/apps.yaml ./workloads ./deploy
edit flux/apps.yaml 'GitRepository, name: flux-system' 'GitRepository, name: shop'
hook
