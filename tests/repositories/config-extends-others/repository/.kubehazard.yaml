extends: [standard/team.yaml]
exclude: [standard, apps/old]
rules: {hardening: off}
