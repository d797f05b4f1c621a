//! What a snapshot holds. A field that isn't listed here never reaches the file.

pub struct Recorded {
    pub name: &'static str,
    /// As kubectl names it.
    pub resource: &'static str,
    /// Dotted paths, which reach into every item of a list.
    pub fields: &'static [&'static str],
    pub annotations: &'static [&'static str],
}

const fn kind(name: &'static str, resource: &'static str, fields: &'static [&'static str]) -> Recorded {
    Recorded { name, resource, fields, annotations: &[] }
}

const WEBHOOKS: &[&str] = &[
    "webhooks.name",
    "webhooks.admissionReviewVersions",
    "webhooks.clientConfig.service",
    "webhooks.failurePolicy",
    "webhooks.matchConditions",
    "webhooks.matchPolicy",
    "webhooks.namespaceSelector",
    "webhooks.objectSelector",
    "webhooks.reinvocationPolicy",
    "webhooks.rules",
    "webhooks.sideEffects",
    "webhooks.timeoutSeconds",
];

const POLICY: &[&str] = &[
    "spec.auditAnnotations",
    "spec.failurePolicy",
    "spec.matchConditions",
    "spec.matchConstraints",
    "spec.mutations",
    "spec.paramKind",
    "spec.reinvocationPolicy",
    "spec.validations",
    "spec.variables",
];

const BINDING: &[&str] =
    &["spec.matchResources", "spec.paramRef", "spec.policyName", "spec.validationActions"];

pub const ALWAYS: &[Recorded] = &[
    kind(
        "Node",
        "nodes",
        &[
            "metadata.labels",
            "spec.taints.key",
            "spec.taints.value",
            "spec.taints.effect",
            "spec.unschedulable",
            "status.allocatable",
            "status.capacity",
        ],
    ),
    Recorded {
        annotations: &[
            "openshift.io/node-selector",
            "openshift.io/sa.scc.mcs",
            "openshift.io/sa.scc.supplemental-groups",
            "openshift.io/sa.scc.uid-range",
            "scheduler.alpha.kubernetes.io/defaultTolerations",
            "scheduler.alpha.kubernetes.io/node-selector",
            "scheduler.alpha.kubernetes.io/tolerationsWhitelist",
            "workload.openshift.io/allowed",
        ],
        ..kind("Namespace", "namespaces", &["metadata.labels"])
    },
    kind(
        "Scheduler",
        "schedulers.config.openshift.io",
        &["spec.defaultNodeSelector", "spec.mastersSchedulable", "spec.profile"],
    ),
    kind(
        "MutatingWebhookConfiguration",
        "mutatingwebhookconfigurations.admissionregistration.k8s.io",
        WEBHOOKS,
    ),
    kind(
        "ValidatingWebhookConfiguration",
        "validatingwebhookconfigurations.admissionregistration.k8s.io",
        WEBHOOKS,
    ),
    kind("MutatingAdmissionPolicy", "mutatingadmissionpolicies.admissionregistration.k8s.io", POLICY),
    kind(
        "MutatingAdmissionPolicyBinding",
        "mutatingadmissionpolicybindings.admissionregistration.k8s.io",
        BINDING,
    ),
    kind("ValidatingAdmissionPolicy", "validatingadmissionpolicies.admissionregistration.k8s.io", POLICY),
    kind(
        "ValidatingAdmissionPolicyBinding",
        "validatingadmissionpolicybindings.admissionregistration.k8s.io",
        BINDING,
    ),
    kind("ServiceAccount", "serviceaccounts", &["automountServiceAccountToken"]),
    kind("ResourceQuota", "resourcequotas", &["spec.hard", "spec.scopeSelector", "spec.scopes"]),
    kind("LimitRange", "limitranges", &["spec.limits"]),
    Recorded {
        annotations: &[
            "storageclass.beta.kubernetes.io/is-default-class",
            "storageclass.kubernetes.io/is-default-class",
        ],
        ..kind(
            "StorageClass",
            "storageclasses.storage.k8s.io",
            &[
                "allowVolumeExpansion",
                "allowedTopologies",
                "provisioner",
                "reclaimPolicy",
                "volumeBindingMode",
            ],
        )
    },
    kind(
        "PriorityClass",
        "priorityclasses.scheduling.k8s.io",
        &["globalDefault", "preemptionPolicy", "value"],
    ),
    Recorded {
        annotations: &["ingressclass.kubernetes.io/is-default-class"],
        ..kind("IngressClass", "ingressclasses.networking.k8s.io", &["spec.controller"])
    },
];

pub const CRDS: Recorded = kind(
    "CustomResourceDefinition",
    "customresourcedefinitions.apiextensions.k8s.io",
    &[
        "spec.conversion.strategy",
        "spec.conversion.webhook.clientConfig.service",
        "spec.group",
        "spec.names",
        "spec.preserveUnknownFields",
        "spec.scope",
        "spec.versions.name",
        "spec.versions.deprecated",
        "spec.versions.deprecationWarning",
        "spec.versions.schema",
        "spec.versions.served",
        "spec.versions.storage",
        "spec.versions.subresources",
    ],
);
