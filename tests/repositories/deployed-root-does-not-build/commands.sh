step "Flux deploys it."
apply with-flux
findings
reset
step "Argo CD deploys it."
apply with-argocd
findings
reset
step "It is reported once, however many overlays hold its deployer."
apply with-two-overlays
findings
