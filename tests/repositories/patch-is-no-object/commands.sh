# As a whole object, ha.yaml would be stuck.
for name in kustomization.yaml kustomization.yml Kustomization; do
  for patches in 'patches: [{path: ha.yaml}]' 'patchesStrategicMerge: [ha.yaml]'; do
    step "$name has no kind, and says $patches"
    printf 'resources: [web.yaml]\n%s\n' "$patches" >"$name"
    findings
    rm "$name"
  done
done
