step "A hidden folder that Flux doesn't reach provides nothing, and its mistakes are notes."
check --select schema,pod-security-refuses
step "A root that no longer builds once it is put there stops no commit."
git mv apps/search .retired/search
git rm -q flux/search.yaml
hook
step "With no deployer it may be applied by hand, unless its name says otherwise."
reset
git rm -qr flux
check --select schema,pod-security-refuses
git mv .retired .archive
check --select schema,pod-security-refuses
