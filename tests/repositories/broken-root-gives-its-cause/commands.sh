# The overlay is sound. Each finding has the cause and its line, without the layers above.
for mistake in missing-file patch-without-target merge-without-target replace-without-target \
  wrong-type unknown-field empty; do
  step "$mistake"
  cp "$CASE/bases/$mistake.yaml" base/kustomization.yaml
  findings prod
done
step "The overlay generates what the base has."
apply generated-twice
findings prod
