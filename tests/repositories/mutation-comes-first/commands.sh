step "As written, the pods break the policy and the namespace's level."
findings apps --policy policies
step "Mutations mend both, for the policy and for our own rules."
findings apps --policy policies --policy mending
step "If it hangs on who applies it, they stand as warnings."
edit mending/all.yaml '^  mutations:' '  matchConditions: [{name: people, expression: "request.userInfo.username != request.name"}]\n  mutations:'
findings apps --policy policies --policy mending
step "A mutation can also break what was sound, or fail."
pretty apps --policy breaking --ignore pod-security-refuses
