# needs: helm
step "Values from a ConfigMap, then its own, then one at a path. A Secret's stays unknown. The post-renderer runs."
deployed
step "A finding lands on the post-renderer's line."
edit flux/web.yaml 'value: patched' 'value: 5'
check
reset
step "Values that are out of sight leave the objects open."
edit flux/web.yaml '{kind: ConfigMap, name: values}' '{kind: Secret, name: values}'
deployed | tail -n 3
