# From 1.36 a range has no bits beyond its prefix.
# args: --kubernetes-version 1.36
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: office}
spec:
  podSelector: {}
  ingress: [{from: [{ipBlock: {cidr: 203.0.113.9/24}}]}] # expect: error
