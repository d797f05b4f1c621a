# Objects that make a controller create others, in their own namespace.
#
#   kind, group  the producer; `*` stands for any run of characters
#   when         an annotation whose key matches this must be set
#   makes        the kinds that it creates
#   at           paths to the name; a list on the way stands for each of its items
#   annotation   the name is this annotation's value
#   named        the name, if neither gives one; `{}` is the producer's own, and `*` is anything
#   everywhere   it creates them in other namespaces too
- {kind: ExternalSecret, group: external-secrets.io, makes: [Secret], at: [spec.target.name], named: "{}"}
- {kind: ExternalSecret, group: kubernetes-client.io, makes: [Secret], named: "{}"}
- kind: ClusterExternalSecret
  group: external-secrets.io
  makes: [Secret]
  at: [spec.externalSecretSpec.target.name, spec.externalSecretName]
  named: "{}"
  everywhere: true
- {kind: SealedSecret, group: bitnami.com, makes: [Secret], named: "{}"}
- {kind: SopsSecret, group: isindir.github.com, makes: [Secret], at: [spec.secretTemplates.name]}
- {kind: OnePasswordItem, group: onepassword.com, makes: [Secret], named: "{}"}
- {kind: "Vault*Secret", group: secrets.hashicorp.com, makes: [Secret], at: [spec.destination.name]}
- {kind: SecretProviderClass, group: secrets-store.csi.x-k8s.io, makes: [Secret], at: [spec.secretObjects.secretName]}
- {kind: Certificate, group: cert-manager.io, makes: [Secret], at: [spec.secretName]}
- {kind: Bundle, group: trust.cert-manager.io, makes: [ConfigMap, Secret], named: "{}", everywhere: true}
- {kind: Ingress, group: "*", when: "cert-manager.io/*issuer", makes: [Secret], at: [spec.tls.secretName]}
- {kind: Ingress, group: "*", when: kubernetes.io/tls-acme, makes: [Secret], at: [spec.tls.secretName]}
- {kind: Service, group: "", makes: [Secret], annotation: "service.*.openshift.io/serving-cert-secret-name"}
- {kind: Secret, group: "", when: "reflector.*/reflection-auto-enabled", makes: [Secret], named: "{}", everywhere: true}
- {kind: Secret, group: "", when: "replicator.*/replicate-to*", makes: [Secret], named: "{}", everywhere: true}
- {kind: Secret, group: "", when: kubed.appscode.com/sync, makes: [Secret], named: "{}", everywhere: true}
- {kind: ConfigMap, group: "", when: "reflector.*/reflection-auto-enabled", makes: [ConfigMap], named: "{}", everywhere: true}
- {kind: ConfigMap, group: "", when: "replicator.*/replicate-to*", makes: [ConfigMap], named: "{}", everywhere: true}
- {kind: ConfigMap, group: "", when: kubed.appscode.com/sync, makes: [ConfigMap], named: "{}", everywhere: true}
- {kind: ObjectBucketClaim, group: objectbucket.io, makes: [ConfigMap, Secret], named: "{}"}
- {kind: Canary, group: flagger.app, makes: [Service], at: [spec.service.name, spec.targetRef.name]}
- {kind: Service, group: serving.knative.dev, makes: [Service], named: "{}"}
- {kind: Cluster, group: postgresql.cnpg.io, makes: [Secret, Service], named: "{}-*"}
- {kind: Kafka, group: kafka.strimzi.io, makes: [Secret, Service], named: "{}-*"}
- {kind: KafkaUser, group: kafka.strimzi.io, makes: [Secret], named: "{}"}
- {kind: RabbitmqCluster, group: rabbitmq.com, makes: [Secret, Service], named: "{}*"}
- {kind: "*", group: "*.k8s.elastic.co", makes: [Secret, Service], named: "{}-*"}
- kind: HelmRelease
  group: helm.toolkit.fluxcd.io
  makes: [ConfigMap, Secret, Service, ServiceAccount, PersistentVolumeClaim, Deployment, StatefulSet, Role, ClusterRole]
  named: "{}*"
