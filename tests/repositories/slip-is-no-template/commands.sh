step "The braces are not what stops the parser."
edit alerts.yaml '  expr' '   expr'
check
git reset -q --hard
step "These are, but the file parsed before."
edit cart.yaml 'port: 80' 'port: {{ port }}'
hook
commit
check --verbose --select syntax
step "Flux reads it as it is."
mkdir apps
git mv cart.yaml apps
apply with-flux
check
