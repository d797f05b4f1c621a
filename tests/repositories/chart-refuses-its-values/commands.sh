# needs: helm
step "It rendered with its defaults before."
edit cart/values.yaml 'port: 80' 'port: null'
hook
commit
step "Now it only waits for someone's values."
check --verbose --select render
step "An Application gives it all that it will get."
apply with-application
check --select render
