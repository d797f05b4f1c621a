step "A later source wins, and \`substitute\` over all. A Secret's values stay unknown. A sibling renders the ConfigMap."
deployed apps
step "A source that is out of sight may override those before it, and may define what has a default."
edit flux/all.yaml '{kind: Secret, name: logins}' '{kind: Secret, name: elsewhere}'
deployed apps
reset
step "A value that spoils the YAML fails the build."
edit flux/all.yaml 'TIER: inline' "TIER: 'a: b'"
check
