policies: [registries.yaml]
rules: {duplicate-env: error, root-allowed: error, policy/registries: warning}
