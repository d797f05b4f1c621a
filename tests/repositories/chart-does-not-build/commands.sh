# needs: helm
edit charts/shop/templates/settings.yaml .Values.currency noSuchFunction
step "Nothing shows whether it is deployed."
findings .
step "It is named."
findings charts/shop
step "This change broke it."
findings --base HEAD
step "A release deploys it."
apply with-release
findings
