# Mutating webhooks that add to pods, and what each needs to find there.
# The format is that of `injectors` in the config: see docs/configuration.md.

- name: Toolforge
  webhook: volume-admission.tools.wmcloud.org
  podLabels: {toolforge: tool}
  needs: [volumes, volumeMounts]
  condition: the cluster's volume-admission is a build from before October 2021

- name: Telepresence
  webhook: agent-injector*.getambassador.io
  podAnnotations: {telepresence.getambassador.io/inject-traffic-agent: enabled}
  needs: [volumes]
  condition: the traffic manager is older than 2.6.8

- name: Vault
  webhook: vault.hashicorp.com
  podAnnotations: {vault.hashicorp.com/agent-inject: ["true", "True", "TRUE", t, T, "1"]}
  needs: [token]
  tokenMountPath: "*serviceaccount*"
  tokenVolumeAnnotation: vault.hashicorp.com/agent-service-account-token-volume-name
  initCallsOutUnless:
    vault.hashicorp.com/agent-pre-populate: ["false", "False", "FALSE", f, F, "0"]
    vault.hashicorp.com/agent-run-as-*: ["1337", "2102", "true"]
  sidecar:
    ordinaryByDefault: true
    endsWith:
      vault.hashicorp.com/agent-pre-populate-only: "*"
      vault.hashicorp.com/agent-enable-quit: "*"
      vault.hashicorp.com/agent-configmap: "*"
      vault.hashicorp.com/agent-share-process-namespace: "*"
    jobHelp: |-
      have the secrets written once, with no renewal, in the pod's annotations:
      vault.hashicorp.com/agent-pre-populate-only: "true"

- name: Kuma
  webhook: "*kuma-injector.kuma.io"
  podLabels: {kuma.io/sidecar-injection: [enabled, "true"]}
  namespaceLabels: {kuma.io/sidecar-injection: [enabled, "true"]}
  needs: [token]
  effect: will get a sidecar that crashes
  tokenMountPath: /var/run/secrets/kubernetes.io/serviceaccount
  tokenVolumeAnnotation: kuma.io/service-account-token-volume
  sometimesRead: kuma.io/sidecar-injection # before 2.2

- name: Consul
  webhook: "*-connect-injector.consul.hashicorp.com"
  podAnnotations: {consul.hashicorp.com/connect-inject: "true"}
  needs: [token]
  condition: Consul runs with ACLs
  optInNeededIf: Consul is not set to inject every pod (connectInject.default)
  tokenMountPath: /var/run/secrets/kubernetes.io/serviceaccount

- name: gcsfuse
  webhook: gcsfuse-sidecar-injector.csi.storage.gke.io
  podAnnotations: {gke-gcsfuse/volumes: ["true", "True"]}
  onlyWithAnnotation: gke-gcsfuse/workload-identity-credential-configmap
  needs: [token]
  effect: will get a sidecar that cannot authenticate
  condition: the driver is 1.20 or newer, and so acts on the credential annotation

# Known to be safe. The EKS webhook has been since 0.2.0, Linkerd since 2.12 and Dapr since 1.10.

- name: EKS pod identity
  webhook: ["*pod-identity-webhook.amazonaws.com", iam-for-pods.amazonaws.com]
  serviceAccountAnnotations: {eks.amazonaws.com/role-arn: "*"}
  needs: []

- name: Istio
  webhook: "*sidecar-injector.istio.io"
  podLabels: {sidecar.istio.io/inject: "true", istio.io/rev: "*"}
  namespaceLabels: {istio-injection: enabled, istio.io/rev: "*"}
  needs: []
  podOptOuts: {sidecar.istio.io/inject: "false"}
  namespaceOptOuts: {istio-injection: disabled}
  skipsHostNetwork: true
  optInNeededIf: Istio is not set to inject every namespace (enableNamespacesByDefault)
  sometimesRead: sidecar.istio.io/inject # where the webhook sees the pod anyway, as in OpenShift Service Mesh 2
  otherUses: istio.io/rev # also says which control plane owns an object
  sidecar:
    nativeAnnotations: sidecar.istio.io/nativeSidecar
    nativeAnnotationsNeed: Istio 1.24
    controller: {name: istiod*, nativeFrom: [1, 27], nativeVariable: ENABLE_NATIVE_SIDECARS}
    cni:
      daemonSet: istio-cni-node
      proxyUser: 1337
      exemptions:
        - traffic.sidecar.istio.io/excludeOutboundPorts
        - traffic.sidecar.istio.io/excludeOutboundIPRanges
        - traffic.sidecar.istio.io/includeOutboundIPRanges
        - sidecar.istio.io/interceptionMode
        - inject.istio.io/templates

- name: Linkerd
  webhook: linkerd-proxy-injector.linkerd.io
  podAnnotations: {linkerd.io/inject: [enabled, ingress]}
  namespaceAnnotations: {linkerd.io/inject: [enabled, ingress]}
  needs: []
  namespaceOptOuts: {config.linkerd.io/admission-webhooks: disabled}
  skipsHostNetwork: true
  sidecar:
    nativeAnnotations:
      - config.alpha.linkerd.io/proxy-enable-native-sidecar
      - config.beta.linkerd.io/proxy-enable-native-sidecar
      - config.linkerd.io/proxy-enable-native-sidecar
    nativeAnnotationsNeed: Linkerd 2.15
    endsWith: {config.linkerd.io/proxy-admin-shutdown: enabled}
    configMap: {name: linkerd-config, key: values, ordinaryLine: "nativeSidecar: false"}
    cni:
      daemonSet: linkerd-cni
      proxyUser: 2102
      exemptions: [config.linkerd.io/skip-outbound-ports, config.linkerd.io/skip-subnets, config.linkerd.io/proxy-uid]

- name: Azure Workload Identity
  webhook: mutation.azure-workload-identity.io
  podLabels: {azure.workload.identity/use: "true"}
  needs: []

- name: Dapr
  webhook: sidecar-injector.dapr.io
  podAnnotations: {dapr.io/enabled: ["true", t, "yes", "y", "on", "1"]}
  needs: []
  sidecar:
    ordinaryByDefault: true
    nativeAnnotations: dapr.io/enable-native-sidecar
    nativeAnnotationsNeed: a recent Dapr

- name: OpenTelemetry
  webhook: mpod.kb.io
  podAnnotations: &opentelemetry
    sidecar.opentelemetry.io/inject: "*"
    instrumentation.opentelemetry.io/inject-*: "*"
  namespaceAnnotations: *opentelemetry
  needs: []
