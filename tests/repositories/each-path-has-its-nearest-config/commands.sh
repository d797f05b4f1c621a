step "The search team has lowered the rule, wherever the command runs."
check
check cart search
(cd search && check)
step "A named config applies to every path."
check --config .kubehazard.yaml
step "A broken config is named, and hides no finding."
edit search/.kubehazard.yaml rules rulez
check
