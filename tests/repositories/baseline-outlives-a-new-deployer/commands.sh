step "The finding is accepted while nothing is known to deploy its folder."
check --write-baseline accepted.json
step "It stays hidden for each Application that a set gives."
apply with-set
check --baseline accepted.json
