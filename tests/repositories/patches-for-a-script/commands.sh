step "What lies at any depth below patches is a fragment."
findings
step "The same object elsewhere is refused."
git mv local/patches/core local/core
findings
