# Charts that install a fail-closed webhook, for webhook-not-ready.
#
# chart:      its name in a HelmRelease or an Argo CD Application
# intercepts: kinds by API group; "*" is every kind of the group
# defaults:   values that keep the webhook on and closed. If one is changed, or may be, the entry
#             doesn't apply.

- chart: aws-load-balancer-controller
  intercepts:
    networking.k8s.io: [Ingress]
    elbv2.k8s.aws: [TargetGroupBinding, IngressClassParams]

- chart: aws-load-balancer-controller
  intercepts:
    "": [Service]
  defaults: {enableServiceMutatorWebhook: true, serviceMutatorWebhookConfig.failurePolicy: Fail}

- chart: cert-manager
  intercepts:
    cert-manager.io: ["*"]
    acme.cert-manager.io: ["*"]

- chart: cloudnative-pg
  intercepts:
    postgresql.cnpg.io: [Cluster, Backup, ScheduledBackup, Database, Pooler]
  defaults: {webhook.validating.create: true, webhook.validating.failurePolicy: Fail}

- chart: external-secrets
  intercepts:
    external-secrets.io: [SecretStore, ClusterSecretStore, ExternalSecret]
  defaults: {webhook.create: true, webhook.failurePolicy: Fail}

- chart: ingress-nginx
  intercepts:
    networking.k8s.io: [Ingress]
  defaults: {controller.admissionWebhooks.enabled: true, controller.admissionWebhooks.failurePolicy: Fail}

- chart: kyverno
  intercepts:
    kyverno.io: [ClusterPolicy, Policy]

- chart: metallb
  intercepts:
    metallb.io: [IPAddressPool, L2Advertisement, BGPAdvertisement, BGPPeer, BFDProfile, Community]
  defaults: {crds.validationFailurePolicy: Fail}

- chart: opentelemetry-operator
  intercepts:
    opentelemetry.io: [Instrumentation, OpenTelemetryCollector]
  defaults: {admissionWebhooks.create: true, admissionWebhooks.failurePolicy: Fail}
