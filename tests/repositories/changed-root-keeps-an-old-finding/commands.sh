step "Both roots change. The finding in idle only moves down a line."
apply edited
findings idle --base HEAD --new-only
