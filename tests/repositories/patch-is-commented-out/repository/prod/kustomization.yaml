resources: [../base]
#- old.yaml
patches:
#- patches/tls.yaml
# - path: ./host.yaml # for prod
