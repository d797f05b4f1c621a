extends: ["https://git.example/platform/standard//base.yaml?ref=v1.0.0"]
