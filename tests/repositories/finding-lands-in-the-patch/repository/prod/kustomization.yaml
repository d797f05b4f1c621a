resources: [../base]
namePrefix: prod-
namespace: shop
patches: [{path: rollout.yaml}]
