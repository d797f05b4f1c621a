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

for app in shop blog wiki; do
  step "The folder of $app is moved away, and its line is removed"
  mkdir -p retired
  git mv "apps/$app" retired/
  edit apps/kustomization.yaml "  - $app" "  # - $app"
  pruned
  if [ "$app" != wiki ]; then
    step "Its deployer names the new folder"
    edit "retired/$app/flux.yaml" apps/ retired/
    findings --base HEAD --select data-pruned
  fi
  step "It is listed in its new place"
  edit apps/kustomization.yaml "  # - $app" "  - ../retired/$app"
  findings --base HEAD --select data-pruned
  reset
done

step "A deployer moves from the root to the entry point's folder"
git mv apps/shop/flux.yaml cluster/shop.yaml
edit apps/kustomization.yaml "  - shop" "  # - shop"
findings --base HEAD --select data-pruned
reset

step "An app's folder is renamed, and its deployer still names the old one"
git mv apps/shop/app apps/shop/next
findings --base HEAD --select data-pruned,missing-path
step "The deployer's own file is renamed too, and another app needs its claim"
git mv apps/shop/flux.yaml apps/shop/shop.yaml
edit apps/kustomization.yaml shop/flux shop/shop
echo '---
{apiVersion: v1, kind: Pod, metadata: {name: backup, namespace: shop}, spec: {
  containers: [{name: backup, image: backup}], volumes: [{name: orders, persistentVolumeClaim: {claimName: orders}}]}}' >>apps/wiki/pages.yaml
findings --base HEAD --select data-pruned,missing-reference
reset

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

for folder in wiki shop shop/app; do
  step "Only apps/$folder is checked, and its line is removed"
  edit apps/kustomization.yaml "^  *\(# \)*- ${folder%/*}" "  - ${folder%/*}"
  commit
  edit apps/kustomization.yaml "  - ${folder%/*}" "  # - ${folder%/*}"
  findings --base HEAD --select data-pruned --new-only "apps/$folder"
  step "Another app's folder is checked"
  git rm -qr "apps/$folder"
  findings --base HEAD --select data-pruned apps/blog/plain
  reset
done

step "Two apps are unlisted, and each folder gets only its own claim"
edit apps/kustomization.yaml '  - shop' '  # - shop'
edit apps/kustomization.yaml '  - wiki' '  # - wiki'
findings --base HEAD --select data-pruned apps/wiki
findings --base HEAD --select data-pruned apps/shop/app
reset

step "The app's deployer no longer parses, so nothing is known to be deleted"
echo 'spec: [' >>apps/shop/flux.yaml
run diff --base HEAD apps/shop/app
