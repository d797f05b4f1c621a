step "It was never added."
apply with-search
git rm -q --cached cart/search.yaml
hook
step "Git ignores it, and Flux builds from a clone."
echo search.yaml >.gitignore
git add -A
hook
step "It is added."
git add -f cart/search.yaml
hook
