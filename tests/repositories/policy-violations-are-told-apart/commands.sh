step "A second violation on one object is new."
edit web.yaml 'registry.example/agent' 'third.example/agent'
hook
step "A baseline that holds the expression's whole list accepts one violation of it."
check --baseline baseline.json
