cp -R "$CASE/standard" ..
step "The repository has hidden everything from its own check."
check --policy ../standard/registries.yaml
step "None of that counts for what is enforced. Only the enforced config's exception does, until it expires."
check --enforce ../standard/config.yaml --ignore duplicate-env
step "Nor does a baseline, and none is written."
check apps/plain.yaml --config /dev/null --policy ../standard/registries.yaml --write-baseline baseline.json
check apps/plain.yaml --config /dev/null --enforce ../standard/config.yaml --baseline baseline.json
check apps/plain.yaml --config /dev/null --enforce ../standard/config.yaml --write-baseline baseline.json
step "An exception needs a reason."
sed 's/, reason: [a-z ]*//' "$CASE/standard/config.yaml" >../standard/config.yaml
check apps/plain.yaml --enforce ../standard/config.yaml
cp "$CASE/standard/config.yaml" ../standard
step "Facts, another cluster's config and a mark for tools take nothing out of it."
git rm -qr hidden tools .ignore
(cd apps && git rm -q annotated.yaml comment.yaml env.yaml ignored.yaml lapsed.yaml legacy.yaml)
echo 'clusters: [{name: prod, paths: [team], facts: [apps]}]' >.kubehazard.yaml
echo '{}' >team/.kubehazard.yaml
edit team/own.yaml 'namespace: shop' 'namespace: shop, annotations: {config.kubernetes.io/local-config: "true"}'
findings --enforce ../standard/config.yaml --cluster prod
step "A level raises what is below it, and is an attempt only on what is above it."
echo 'rules: {policy/registries: warning}' >.kubehazard.yaml
findings apps --enforce ../standard/config.yaml
sed 's/^spec:/spec:\n  validationActions: [Audit]/' "$CASE/standard/registries.yaml" >../standard/registries.yaml
findings apps --enforce ../standard/config.yaml
step "With --strict, what the policy can't judge fails the run."
edit apps/plain.yaml other.example "\${REGISTRY}"
findings apps --enforce ../standard/config.yaml --strict
step "An enforced policy that doesn't compile does so in any case."
sed s/startsWith/startWith/ "$CASE/standard/registries.yaml" >../standard/registries.yaml
findings apps --enforce ../standard/config.yaml
reset
step "A fix reaches an enforced finding in what the repository excludes."
echo 'rules: {non-string-scalar: error}' >../standard/config.yaml
echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {port: 80}}' >hidden/cart.yaml
findings --enforce ../standard/config.yaml --fix
cat hidden/cart.yaml
