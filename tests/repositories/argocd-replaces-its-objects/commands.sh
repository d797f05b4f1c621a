step "An apply keeps the old account."
edit shop/web.yaml 'serviceAccountName: tenant' ''
findings --base HEAD --select service-account-sticks
reset
step "A replace does not."
edit argocd/shop.yaml 'syncOptions: .*' 'syncOptions: [Replace=true]'
commit
edit shop/web.yaml 'serviceAccountName: tenant' ''
findings --base HEAD --select service-account-sticks
