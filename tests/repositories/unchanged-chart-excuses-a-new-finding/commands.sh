# needs: helm
step "The chart's NetworkPolicy may cover the new Deployment."
apply with-web
findings --base HEAD --new-only --select pod-not-isolated
step "Without the chart, nothing does."
git rm -qr guard
findings --base HEAD --new-only --select pod-not-isolated
