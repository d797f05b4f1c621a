step "With no cluster's Secret in view, only the local cluster is known."
findings --strict
step "The facts may hold the others."
cp "$CASE/clusters.yaml" ..
findings --strict --facts ../clusters.yaml
step "A change to a set that needs a live service is said to be unchecked."
edit argocd/set.yaml 'clusters: {}' 'pullRequest: {github: {owner: shop, repo: ops}}'
hook
reset
step "A matrix past the limit is refused."
list="list: {elements: [$(seq -s , -f '{name: n%g}' 101)]}"
edit argocd/set.yaml 'clusters: {}' "matrix: {generators: [{$list}, {$list}]}"
findings
