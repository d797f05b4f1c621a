git branch sound
git checkout -q -b broken
edit cart.yaml selector selecter
commit
git checkout -q main
export PRE_COMMIT_FROM_REF=main
step "The pushed branch has a mistake that the work tree lacks."
export PRE_COMMIT_TO_REF=broken
hook
step "Staged work is no part of a push."
edit cart.yaml selector selecter
export PRE_COMMIT_TO_REF=sound
hook
