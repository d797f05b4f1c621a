step "A third environment has no account."
apply with-staging
findings --base HEAD
step "It could have moved from either of the others."
git rm -qr dev prod
findings --base HEAD
