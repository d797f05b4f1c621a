resources: [../base, own/settings.yaml]
