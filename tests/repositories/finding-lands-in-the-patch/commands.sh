step "Whichever path is named, the finding names the overlay and the final object."
for path in . prod prod/kustomization.yaml prod/rollout.yaml; do
  findings "$path"
  occurrences
done
