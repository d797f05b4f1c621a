git branch search
apply with-account
commit
git checkout -q search
apply with-search
commit
export PRE_COMMIT_FROM_REF=main PRE_COMMIT_TO_REF=HEAD
step "The branch never had the account that main has gained since."
hook
step "Once it has, to take it out is a change."
git merge -q main -m merge
git checkout -q main~1 -- cart.yaml
commit
hook
