# What gives an Ingress's controller away: the `spec.controller` of its IngressClass or, where that
# is out of view, the name of its class or the keys of its annotations. `*` stands for any text.

ingressNginx:
  controllers: ["k8s.io/*nginx*"]
  classes: ["*nginx*"]
  annotations: ["nginx.ingress.kubernetes.io/*"]

# They give each Ingress an address of its own, or can be set to.
ownLoadBalancer:
  controllers: [ingress.k8s.aws/alb, eks.amazonaws.com/alb, "*ingress-gce", tailscale.com/ts-ingress, "cilium.io/*"]
  classes: ["gce*", alb, "alb-*", "*-alb", tailscale, cilium]
  annotations: ["alb.ingress.kubernetes.io/*", "networking.gke.io/*", "kubernetes.io/ingress.*-static-ip-name"]

# Those with one value of this share a load balancer after all.
groupAnnotation: alb.ingress.kubernetes.io/group.name

# With one of these, an Ingress takes only some of the requests for its paths, or has a stated rank.
setApartBy:
  - "*/canary"
  - "*/canary-*"
  - alb.ingress.kubernetes.io/conditions.*
  - alb.ingress.kubernetes.io/group.order
  - alb.ingress.kubernetes.io/listen-ports
  - haproxy.org/route-acl
  - haproxy-ingress.github.io/http-header-match*
  - konghq.com/headers.*
  - konghq.com/methods
  - konghq.com/protocols
  - konghq.com/snis
  - nginx.org/mergeable-ingress-type
  - traefik.ingress.kubernetes.io/router.entrypoints
  - traefik.ingress.kubernetes.io/router.priority
  - traefik.ingress.kubernetes.io/router.tls
  - zalando.org/skipper-predicate

# The API groups of Argo Rollouts and Flagger, which copy an Ingress to make its canary.
canaryOwners: ["argoproj.io/*", "flagger.app/*"]
