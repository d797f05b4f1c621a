rules: {hardening: on}
