rules: {policy/registries: off}
