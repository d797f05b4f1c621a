step "The folder goes, and with it the Application and its claim."
git rm -rq apps/web
hook
reset
step "So it does when the whole set goes."
echo 'resources: []' >argocd/kustomization.yaml
git rm -q argocd/set.yaml
git add -A
hook
reset
step "Not where the objects are preserved."
edit argocd/set.yaml 'OnDeletion: false' 'OnDeletion: true'
commit
git rm -rq apps/web
hook
reset
step "Nor where Applications are never deleted."
edit argocd/set.yaml 'preserveResourcesOnDeletion: true' 'applicationsSync: create-update'
commit
git rm -rq apps/web
hook
