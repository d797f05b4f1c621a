printf '#!/bin/sh\nexec "%s" check --tracked --base auto --format short\n' "$BINARY" >.git/hooks/pre-commit
chmod +x .git/hooks/pre-commit
cp .git/hooks/pre-commit .git/hooks/pre-merge-commit
git branch search
edit cart.yaml selector selecter
git commit -qm mistake --no-verify
git checkout -q search
apply with-search
git commit -qm search --no-verify
step "A merge of the default branch brings an old finding, and there is no remote."
git merge -q main -m merge 2>&1
step "A new message for a commit changes no file."
git commit -q --amend -m reworded 2>&1
step "Outside a commit, with nothing staged, every finding is reported."
hook
