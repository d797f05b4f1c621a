git checkout -q -b search
apply with-search
commit
git checkout -q main
edit cart.yaml selector selecter
commit
git clone -q --bare . ../origin.git
git remote add origin ../origin.git
git fetch -q origin
git checkout -q search
git merge -q --no-commit --no-ff origin/main 2>/dev/null
step "The mistake is on the default branch already."
hook
step "One that is made while merging is new."
edit search.yaml selector selecter
hook
