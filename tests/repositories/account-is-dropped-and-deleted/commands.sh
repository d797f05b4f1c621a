findings --base HEAD
step "The old line is shown. The account stays, so nothing says that the change deletes it."
edit web.yaml 'serviceAccountName: tenant' ''
pretty --base HEAD
step "The account is deleted too."
git rm -q account.yaml
pretty --base HEAD
