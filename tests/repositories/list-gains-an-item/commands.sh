check --write-baseline ../baseline.json
step "A sound item goes before two old findings."
apply sound-item
hook
check --baseline ../baseline.json
step "A third finding like them is new."
edit cart.yaml 'key: spot, operator: Exists, effect' 'operator: Exists, efect'
hook
