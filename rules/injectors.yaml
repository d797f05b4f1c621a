# Mutating webhooks that add to pods, and what each needs to find there.
# The format is that of `injectors` in the config: see docs/injectors.md.
# Above each entry are the repository, the revision and the files that it was read from.

# wikimedia/cloud-toolforge-volume-admission-controller, around 86e2adf:
#   server/admission.go, deployment/base/webhook.yaml
- name: Toolforge
  webhook: volume-admission.tools.wmcloud.org
  podLabels: {toolforge: tool}
  needs: [volumes, volumeMounts]
  condition: the cluster's volume-admission is a build from before October 2021

# telepresenceio/telepresence
#   2.6.7, 2.6.8: cmd/traffic/cmd/manager/internal/mutator/agent_injector.go
#   ebb90267b: cmd/traffic/cmd/manager/mutator/agent_injector.go
#   0689e0cca: pkg/annotation/annotation.go
#   1bea4faed: charts/telepresence-oss/templates/agentInjectorWebhook.yaml
- name: Telepresence
  webhook: [agent-injector*.getambassador.io, agent-injector*.telepresence.io]
  podAnnotations:
    telepresence.io/inject-traffic-agent: enabled
    telepresence.getambassador.io/inject-traffic-agent: enabled
  podOptOuts: {telepresence.io/inject-traffic-agent: [disabled, "false"]}
  skipsKinds: [Pod, Job, CronJob, DaemonSet]
  needs: [volumes]
  needsOnlyWith: telepresence.getambassador.io/inject-traffic-agent # the other key came after the repair
  condition: the traffic manager is older than 2.6.8

# hashicorp/vault-k8s, fbc5b1f:
#   agent-inject/handler.go, agent-inject/agent/{agent,annotations}.go, deploy/injector-mutating-webhook.yaml
- name: Vault
  webhook: vault.hashicorp.com
  podAnnotations:
    vault.hashicorp.com/agent-inject: &go-true ["true", "True", "TRUE", t, T, "1"]
  podOptOuts: {vault.hashicorp.com/agent-inject-status: injected}
  skipsNamespaces: [kube-system, kube-public] # it refuses a pod that opts in there
  needs: [token]
  tokenMountPath: "*serviceaccount*"
  tokenVolumeAnnotation: vault.hashicorp.com/agent-service-account-token-volume-name
  tokenVolumeMustBe: projectedToken
  tokenMayComeWith: {vault.hashicorp.com/auth-type: aws} # the EKS webhook's mounts match the path
  initCallsOutUnless:
    vault.hashicorp.com/agent-pre-populate: &go-false ["false", "False", "FALSE", f, F, "0"]
    vault.hashicorp.com/agent-run-as-user: ["1337", "2102"]
    vault.hashicorp.com/agent-run-as-group: "1337"
    vault.hashicorp.com/agent-run-as-same-user: *go-true
    vault.hashicorp.com/agent-init-json-patch: "*runAs*"
  sidecar:
    ordinaryByDefault: true
    endsWith:
      vault.hashicorp.com/agent-pre-populate-only: *go-true
      vault.hashicorp.com/agent-enable-quit: *go-true
      vault.hashicorp.com/agent-share-process-namespace: *go-true
      vault.hashicorp.com/agent-configmap: "*"
    jobHelp: |-
      have the secrets written once, with no renewal, in the pod's annotations:
      vault.hashicorp.com/agent-pre-populate-only: "true"

# kumahq/kuma, 348b6528bc:
#   pkg/plugins/runtime/k8s/webhooks/injector/{precheck,injector}.go, pkg/config/plugins/runtime/k8s/config.go,
#   deployments/charts/kuma/templates/cp-webhooks-and-secrets.yaml, UPGRADE.md
# It has no `sidecar`, as its control plane stops an ordinary one when the work is done
# (2.12.0: pkg/plugins/runtime/k8s/controllers/pod_status_controller.go).
- name: Kuma
  webhook: "*kuma-injector.kuma.io"
  podLabels: {kuma.io/sidecar-injection: enabled}
  namespaceLabels: {kuma.io/sidecar-injection: [enabled, "true"]}
  neutralValues: ["true", "yes"] # the injector takes them, but no webhook selects a pod by them
  unmarkedNamespaceWorksIf: Kuma is older than 2.11, and so injects where the Namespace lacks its label
  podOptOuts: {openshift.io/build.name: "*", openshift.io/deployer-pod-for.name: "*"}
  skipsNamespaces: kube-system
  skipsPodsWith: kuma-sidecar
  needs: [token]
  effect: will get a sidecar that crashes
  tokenMountPath: /var/run/secrets/kubernetes.io/serviceaccount
  tokenVolumeAnnotation: kuma.io/service-account-token-volume
  tokenVolumeMustBe: present
  sometimesRead: kuma.io/sidecar-injection # before 2.2

# hashicorp/consul-k8s, a507b1d1e:
#   control-plane/connect-inject/webhook/{mesh_webhook,consul_dataplane_sidecar}.go,
#   control-plane/connect-inject/constants/annotations_and_labels.go,
#   charts/consul/templates/connect-inject-{deployment,mutatingwebhookconfiguration}.yaml
- name: Consul
  webhook: "*-connect-injector.consul.hashicorp.com"
  podAnnotations: {consul.hashicorp.com/connect-inject: *go-true}
  podOptOuts: {consul.hashicorp.com/connect-inject-status: "*"}
  skipsNamespaces: [kube-system, kube-public]
  needs: [token]
  condition: Consul runs with ACLs
  optInNeededIf: Consul is not set to inject every pod (connectInject.default)
  tokenMountPath: /var/run/secrets/kubernetes.io/serviceaccount
  sidecar:
    ordinaryByDefault: true
    nativeAnnotations: consul.hashicorp.com/enable-consul-dataplane-as-sidecar
    nativeAnnotationsNeed: consul-k8s 1.9
    nativeValues: &go-booleans {native: *go-true, ordinary: *go-false}
    podOnly: true
    endsWith:
      consul.hashicorp.com/sidecar-proxy-lifecycle-graceful-port: "*"
      consul.hashicorp.com/sidecar-proxy-lifecycle-graceful-shutdown-path: "*"
    controller: {name: "*-connect-injector", nativeFlag: -default-enable-consul-dataplane-as-sidecar=true}

# GoogleCloudPlatform/gcs-fuse-csi-driver, 5fcdc04a:
#   pkg/webhook/mutatingwebhook.go, deploy/base/webhook/mutatingwebhook.yaml, docs/oidc_authentication.md
- name: gcsfuse
  webhook: gcsfuse-sidecar-injector.csi.storage.gke.io
  podAnnotations: {gke-gcsfuse/volumes: ["true", "True"]}
  needs: [token]
  needsOnlyWith: gke-gcsfuse/workload-identity-credential-configmap
  tokenMayComeWith: {gke-gcsfuse/additional-volume-mounts: "*/var/run/secrets/kubernetes.io/serviceaccount*"}
  effect: will get a sidecar that cannot authenticate
  condition: the driver is 1.20 or newer, and so acts on the credential annotation

# The rest work without the token. The EKS webhook has since 0.2.0, Linkerd since 2.12 and Dapr since 1.10.

# aws/amazon-eks-pod-identity-webhook, 3bf80a34: main.go, deploy/mutatingwebhook.yaml
#   0.1.0, 0.2.0: pkg/handler/handler.go
# The second webhook name is the one that EKS clusters show. It is not in the repository.
- name: EKS pod identity
  webhook: ["*pod-identity-webhook.amazonaws.com", iam-for-pods.amazonaws.com]
  serviceAccountAnnotations: {eks.amazonaws.com/role-arn: "*"}
  podOptOuts: {eks.amazonaws.com/skip-pod-identity-webhook: ["*", "false"]}
  needs: []
  mountsTokenAt: /var/run/secrets/eks.amazonaws.com/serviceaccount

# istio/istio, 86c9f01fd73, with 1.20.0 to 1.28.0 for the versions:
#   pkg/kube/inject/{inject,webhook}.go, pilot/pkg/features/pilot.go, cni/pkg/plugin/{plugin,sidecar_redirect}.go,
#   manifests/charts/istio-control/istio-discovery/: files/injection-template.yaml,
#   templates/{mutatingwebhook,istiod-injector-configmap}.yaml
- name: Istio
  webhook: "*sidecar-injector.istio.io"
  podLabels: {sidecar.istio.io/inject: "true", istio.io/rev: "*"}
  namespaceLabels: {istio-injection: enabled, istio.io/rev: "*"}
  neutralValues: ["", "True", "TRUE", "y", "yes", "on"]
  offUnless:
    istio-injection: enabled
    # From 1.27 only "false" opts out. Before, so does any value that is not among these.
    sidecar.istio.io/inject: ["true", "", "True", "TRUE", "y", "yes", "on"]
  skipsHostNetwork: true
  skipsNamespaces: [kube-system, kube-public, kube-node-lease, local-path-storage]
  needs: []
  optInNeededIf: Istio is not set to inject every namespace (enableNamespacesByDefault)
  sometimesRead: sidecar.istio.io/inject # where the webhook sees the pod anyway, as in OpenShift Service Mesh 2
  otherUses: istio.io/rev # also says which control plane owns an object
  sidecar:
    nativeFromKubernetes: [1, 33] # the variable's default, "auto", asks that of every kubelet
    nativeAnnotations: sidecar.istio.io/nativeSidecar
    nativeAnnotationsNeed: Istio 1.24
    nativeValues: {native: "*", ordinary: "false", neutral: ""}
    podOnly: true
    controller:
      name: istiod*
      nativeFrom: [1, 27]
      annotationsFrom: [1, 24]
      nativeVariable: ENABLE_NATIVE_SIDECARS
      nativeValues: {native: *go-true, ordinary: "*", neutral: [auto, ""]}
    cni:
      daemonSet: istio-cni-node
      usedIf: {configMap: istio-sidecar-injector*, key: values, paths: [pilot.cni.enabled, istio_cni.enabled]}
      proxyUser: 1337
      exemptions:
        - traffic.sidecar.istio.io/excludeOutboundPorts
        - traffic.sidecar.istio.io/excludeOutboundIPRanges
        - traffic.sidecar.istio.io/includeOutboundIPRanges
        - sidecar.istio.io/interceptionMode
        - inject.istio.io/templates

# linkerd/linkerd2, b24cd4059, with 2.14.10 and 2.19 for the versions:
#   pkg/inject/{inject,report}.go, pkg/healthcheck/sidecar.go, charts/patch/templates/patch.json,
#   charts/linkerd-control-plane/{values,templates/config}.yaml, charts/linkerd2-cni/templates/cni-plugin.yaml
- name: Linkerd
  webhook: linkerd-proxy-injector.linkerd.io
  podAnnotations: {linkerd.io/inject: [enabled, ingress]}
  namespaceAnnotations: {linkerd.io/inject: [enabled, ingress]}
  neutralValues: ""
  offUnless: {linkerd.io/inject: [enabled, ingress, disabled, ""]}
  namespaceOptOuts: {config.linkerd.io/admission-webhooks: disabled}
  skipsHostNetwork: true
  skipsNamespaces: [kube-system, cert-manager]
  skipsPodsWith: [linkerd-proxy, linkerd-init, istio-proxy, istio-init]
  needs: []
  sidecar:
    container: linkerd-proxy
    nativeAnnotations: config.alpha.linkerd.io/proxy-enable-native-sidecar
    nativeAnnotationsNeed: Linkerd 2.15
    overriddenBy:
      - config.linkerd.io/proxy-enable-native-sidecar # from 2.20
      - config.beta.linkerd.io/proxy-enable-native-sidecar # from 2.19; 2.20 takes it from the pod alone
    nativeValues: *go-booleans
    endsWith: &linkerd-shutdown {config.linkerd.io/proxy-admin-shutdown: enabled}
    namespaceEndsWith: *linkerd-shutdown
    configMap:
      {name: linkerd-config, key: values, ordinaryLine: "nativeSidecar: false", ordinaryWithout: nativeSidecar}
    cni:
      daemonSet: linkerd-cni
      usedIf: {configMap: linkerd-config, key: values, paths: cniEnabled}
      proxyUser: 2102
      redirectsGroup: true
      exemptions:
        - config.linkerd.io/skip-outbound-ports
        - config.linkerd.io/skip-subnets
        - config.linkerd.io/proxy-uid
        - config.linkerd.io/proxy-gid

# Azure/azure-workload-identity, 04d01a2 and 1.5.0: pkg/webhook/{webhook,consts}.go, deploy/azure-wi-webhook.yaml
- name: Azure Workload Identity
  webhook: mutation.azure-workload-identity.io
  podLabels: {azure.workload.identity/use: "true"}
  needs: []
  sidecar:
    addedBy: azure.workload.identity/inject-proxy-sidecar
    nativeFromKubernetes: [1, 32]
    jobHelp: do without the proxy, or upgrade to Kubernetes 1.32 and version 1.5 of the webhook, which makes it native

# dapr/dapr, d8450742ce, with 1.17 and 1.18 for the version:
#   pkg/injector/patcher/{sidecar,sidecar_patcher}.go, pkg/injector/service/{config,pod_patch}.go,
#   charts/dapr/charts/dapr_sidecar_injector/
# dapr/kit, dd6d74ca0: strings/strings.go
- name: Dapr
  webhook: sidecar-injector.dapr.io
  podAnnotations: {dapr.io/enabled: &dapr-true ["true", t, "yes", "y", "on", "1"]}
  ignoresCase: true
  skipsPodsWith: daprd
  needs: []
  sidecar:
    ordinaryByDefault: true
    nativeAnnotations: dapr.io/enable-native-sidecar
    nativeAnnotationsNeed: Dapr 1.18
    nativeValues: &dapr-booleans {native: *dapr-true, ordinary: "*", ignoresCase: true}
    podOnly: true
    controller:
      name: dapr-sidecar-injector
      annotationsFrom: [1, 18]
      nativeVariable: NATIVE_SIDECAR_ENABLED
      nativeValues: *dapr-booleans

# open-telemetry/opentelemetry-operator, be8944414:
#   pkg/sidecar/{annotation,podmutator}.go, internal/instrumentation/{annotation,podmutator}.go,
#   internal/webhook/podmutation/webhookhandler.go, internal/autodetect/main.go
- name: OpenTelemetry
  webhook: mpod.kb.io
  podAnnotations: &opentelemetry
    sidecar.opentelemetry.io/inject: "*"
    instrumentation.opentelemetry.io/inject-apache-httpd: "*"
    instrumentation.opentelemetry.io/inject-dotnet: "*"
    instrumentation.opentelemetry.io/inject-go: "*"
    instrumentation.opentelemetry.io/inject-java: "*"
    instrumentation.opentelemetry.io/inject-nginx: "*"
    instrumentation.opentelemetry.io/inject-nodejs: "*"
    instrumentation.opentelemetry.io/inject-python: "*"
    instrumentation.opentelemetry.io/inject-sdk: "*"
  namespaceAnnotations: *opentelemetry
  ignoresCase: true
  neutralValues: ""
  independentKeys: true
  needs: []
  sidecar: {addedBy: sidecar.opentelemetry.io/inject}
