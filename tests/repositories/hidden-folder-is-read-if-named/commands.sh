step "There is no git repository to say which files belong."
rm -rf .git
findings
findings .archive
