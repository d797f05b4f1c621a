step "In one file, the Widget meets a webhook that is not ready."
findings
step "In sibling folders, it does not."
git rm -qrf .
apply sibling-folders
findings
step "Sibling files hold two versions of one Deployment."
git rm -qrf .
apply sibling-files
findings
step "A concatenation beside its sources is no duplicate."
git rm -qrf .
apply concatenation
findings
