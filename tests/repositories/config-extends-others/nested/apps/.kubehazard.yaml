extends: [..]
rules: {duplicate-env: warning}
