cp -R "$CASE/standard" ..
step "The repository has hidden everything from its own check."
check --policy ../standard/registries.yaml
step "None of that counts for what is enforced. Only the enforced config's exception does, until it expires."
check --enforce ../standard/config.yaml --ignore duplicate-env
step "Nor does a baseline, and none is written."
check apps/plain.yaml --config /dev/null --policy ../standard/registries.yaml --write-baseline baseline.json
check apps/plain.yaml --config /dev/null --enforce ../standard/config.yaml --baseline baseline.json
check apps/plain.yaml --config /dev/null --enforce ../standard/config.yaml --write-baseline baseline.json
step "An exception needs a reason."
sed 's/, reason: [a-z ]*//' "$CASE/standard/config.yaml" >../standard/config.yaml
check apps/plain.yaml --enforce ../standard/config.yaml
