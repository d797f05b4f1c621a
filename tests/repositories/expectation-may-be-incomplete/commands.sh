step "Each Service lacks its ports, but these are expectations in a test folder."
findings
step "These are no expectations, or in no test folder."
git rm -qr .
apply others
findings
