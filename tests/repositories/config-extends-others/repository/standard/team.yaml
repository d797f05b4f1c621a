extends: [base.yaml]
rules: {duplicate-env: note}
