step "A file with an expression in a key or a value is a template."
findings
step "A pattern in a test environment is no expression."
git rm -qr .
apply with-patterns
findings
step "Beside a Test, only what it applies must be whole."
git rm -qrf .
apply with-test
findings
