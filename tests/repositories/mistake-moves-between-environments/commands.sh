step "To mend it in dev is no excuse for making it in prod."
edit dev/cart.yaml selecter selector
edit prod/cart.yaml selector selecter
hook
