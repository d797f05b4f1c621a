check --select pod-security-refuses
step "Both go to one cluster."
edit argocd/cart.yaml 'name: edge' 'server: "https://kubernetes.default.svc"'
check --select pod-security-refuses
