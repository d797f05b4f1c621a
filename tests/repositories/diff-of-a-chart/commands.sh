# needs: helm
step "Random values are no change."
run diff --base HEAD
step "An object with a random name is still compared, and a random template restarts with any upgrade."
edit chart/values.yaml '"1"' '"2"'
run diff --base HEAD
reset
step "No digest or encoding of a password shows."
edit chart/values.yaml first other
run diff --base HEAD
