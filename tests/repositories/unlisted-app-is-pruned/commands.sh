# A removal is always new, so both runs must report the same.
pruned() {
  findings --base HEAD --select data-pruned
  findings --base HEAD --select data-pruned --new-only
}

step "The app's line is commented out, and its files stay"
edit apps/kustomization.yaml '  - shop' '  # - shop'
pruned
run diff --base HEAD
commit
step "It is listed again"
edit apps/kustomization.yaml '  # - shop' '  - shop'
pruned
commit

for folder in shop/app blog/plain; do
  step "The deployer of $folder names a copy of it"
  cp -R "apps/$folder" "apps/$folder-next"
  edit "apps/${folder%/*}/flux.yaml" "$folder" "$folder-next"
  git add -A
  pruned
  step "The copy has another claim"
  edit apps/"$folder"-next/[op]*.yaml 'name: ' 'name: next-'
  pruned
  reset
done

for app in wiki/pages.yaml shop/app/orders.yaml; do
  step "Only the line of ${app%%/*} is removed"
  edit apps/kustomization.yaml "  - ${app%%/*}" "  # - ${app%%/*}"
  findings --base HEAD --select data-pruned
  edit "apps/$app" accessModes accessMode
  commit
  step "It is listed again, with an old mistake"
  edit apps/kustomization.yaml "  # - ${app%%/*}" "  - ${app%%/*}"
  findings --base HEAD --select unknown-field --new-only
  reset
done
