# It works on older clusters, and nothing says which this is.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: office}
spec:
  podSelector: {}
  ingress: [{from: [{ipBlock: {cidr: 203.0.113.9/24}}]}] # expect: warning
