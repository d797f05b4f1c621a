step "The Deployment occurs once, in the namespace that the patch sets. That takes no git repository."
rm -rf .git
findings
occurrences
