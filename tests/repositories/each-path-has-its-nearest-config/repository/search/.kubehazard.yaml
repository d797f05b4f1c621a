rules: {unknown-field: note}
