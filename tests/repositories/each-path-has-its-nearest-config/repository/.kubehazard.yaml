rules: {unknown-field: warning}
