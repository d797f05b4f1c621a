# needs: helm
# A removal is always new, so both runs must report the same.
pruned() {
  findings --base HEAD --select data-pruned
  findings --base HEAD --select data-pruned --new-only
}

step "A claim and a CRD are removed."
git rm -qr crds templates/data.yaml
pruned
step "The chart no longer renders, so what it holds is unknown."
echo '{{ required "a size" .Values.size }}' >templates/settings.yaml
pruned
