check --write-baseline ../baseline.json
step "Old findings move with their folders: one of an object, a syntax error, and a root that doesn't build."
git mv apps workloads
hook
check --baseline ../baseline.json
step "Another root that doesn't build is new, although the old one is gone."
git rm -qrf workloads/attic
apply with-search
hook
