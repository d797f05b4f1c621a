# What managed platforms add to admission. `platform` is the value that a cluster has in the config.
#
#   nodeLabel                shows the platform where the config states none
#   limitedPriorityClasses   pods of these classes need a ResourceQuota with a matching scope
#   ownNamespaces            where the platform provides that quota itself; `*` is a wildcard

- platform: gke
  name: GKE
  nodeLabel: cloud.google.com/gke-nodepool
  limitedPriorityClasses: [system-cluster-critical, system-node-critical]
  ownNamespaces: [kube-system, "gke-*", gmp-system]
