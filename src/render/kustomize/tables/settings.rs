//! The keys and types of a kustomization, of a `configurations` file and of the built-in plugins.

pub enum Type {
    Text,
    Flag,
    Number,
    /// A mapping of anything.
    Open,
    /// A mapping of texts.
    Pairs,
    List(&'static Type),
    /// Groups of keys. Those of a group are parted by spaces, and have one type.
    Record(&'static [(&'static str, Type)]),
}

use Type::{Flag, List, Number, Open, Pairs, Record, Text};

const TEXTS: Type = List(&Text);
const ID: (&str, Type) = ("group version kind name namespace", Text);
const SELECTOR: Type = Record(&[ID, ("annotationSelector labelSelector", Text)]);
const FIELD_SPECS: Type = List(&Record(&[("group version kind path", Text), ("create", Flag)]));
const IMAGE: Type = Record(&[("name newName newTag tagSuffix digest", Text)]);
const REPLICA: Type = Record(&[("name", Text), ("count", Number)]);
const PATCH_OPTIONS: Type = Record(&[("allowNameChange allowKindChange", Flag)]);
const OPTIONS: Type = Record(&[("labels annotations", Pairs), ("disableNameSuffixHash immutable", Flag)]);
const FIELD_OPTIONS: (&str, Type) =
    ("options", Record(&[("delimiter encoding", Text), ("index", Number), ("create", Flag)]));
const SOURCES: (&str, Type) = ("literals files envs", TEXTS);

pub const REPLACEMENT: Type = Record(&[
    ("path sourceValue", Text),
    ("source", Record(&[ID, ("fieldPath", Text), FIELD_OPTIONS])),
    (
        "targets",
        List(&Record(&[
            ("select", SELECTOR),
            ("reject", List(&SELECTOR)),
            ("fieldPaths", TEXTS),
            FIELD_OPTIONS,
        ])),
    ),
]);

pub const KUSTOMIZATION: Type = Record(&[
    ("apiVersion kind namespace namePrefix nameSuffix", Text),
    (
        "resources bases components crds configurations generators transformers validators buildMetadata \
         patchesStrategicMerge",
        TEXTS,
    ),
    ("commonLabels commonAnnotations openapi", Pairs),
    ("metadata", Record(&[("name namespace", Text), ("labels annotations", Pairs)])),
    (
        "labels",
        List(&Record(&[
            ("pairs", Pairs),
            ("includeSelectors includeTemplates", Flag),
            ("fields", FIELD_SPECS),
        ])),
    ),
    (
        "patches patchesJson6902",
        List(&Record(&[("path patch", Text), ("target", SELECTOR), ("options", PATCH_OPTIONS)])),
    ),
    ("images imageTags", List(&IMAGE)),
    ("replicas", List(&REPLICA)),
    ("replacements", List(&REPLACEMENT)),
    (
        "vars",
        List(&Record(&[
            ("name", Text),
            ("objref", Record(&[ID, ("apiVersion", Text)])),
            ("fieldref", Record(&[("fieldPath", Text)])),
        ])),
    ),
    (
        "sortOptions",
        Record(&[("order", Text), ("legacySortOptions", Record(&[("orderFirst orderLast", TEXTS)]))]),
    ),
    ("generatorOptions", OPTIONS),
    (
        "configMapGenerator",
        List(&Record(&[("name namespace behavior env", Text), SOURCES, ("options", OPTIONS)])),
    ),
    (
        "secretGenerator",
        List(&Record(&[("name namespace behavior env type", Text), SOURCES, ("options", OPTIONS)])),
    ),
    ("helmGlobals", Record(&[("chartHome configHome", Text)])),
    ("helmCharts", List(&CHART)),
    (
        "helmChartInflationGenerator",
        List(&Record(&[
            (
                "chartName chartVersion chartRepoUrl chartHome chartRepoName helmBin helmHome values valuesMerge \
                 releaseName releaseNamespace",
                Text,
            ),
            ("valuesLocal", Open),
            ("extraArgs", TEXTS),
        ])),
    ),
]);

const CHART: Type = Record(&[
    ("name version repo releaseName namespace valuesFile valuesMerge kubeVersion nameTemplate", Text),
    ("additionalValuesFiles apiVersions", TEXTS),
    ("valuesInline", Open),
    ("includeCRDs skipHooks skipTests debug devel", Flag),
]);

pub const CONFIGURATION: Type = Record(&[
    (
        "namePrefix nameSuffix namespace commonLabels labels templateLabels commonAnnotations varReference \
         images replicas",
        FIELD_SPECS,
    ),
    ("nameReference", List(&Record(&[("group version kind", Text), ("fieldSpecs", FIELD_SPECS)]))),
]);

/// `None` if no built-in plugin has that kind.
pub fn of_plugin(kind: &str) -> Option<&'static Type> {
    const SPECS: (&str, Type) = ("fieldSpecs", FIELD_SPECS);
    Some(match kind {
        "ConfigMapGenerator" | "SecretGenerator" => {
            &Record(&[("name namespace behavior type", Text), SOURCES, ("options", OPTIONS)])
        }
        "HelmChartInflationGenerator" => &CHART,
        "IAMPolicyGenerator" => &Record(&[("cloud", Text), ("kubernetesService serviceAccount", Pairs)]),
        "AnnotationsTransformer" => &Record(&[("annotations", Pairs), SPECS]),
        "LabelTransformer" => &Record(&[("labels", Pairs), SPECS]),
        "HashTransformer" => &Open,
        "ImageTagTransformer" => &Record(&[("imageTag", IMAGE), SPECS]),
        "NamespaceTransformer" => &Record(&[("unsetOnly", Flag), ("setRoleBindingSubjects", Text), SPECS]),
        "PatchJson6902Transformer" => &Record(&[("path jsonOp", Text), ("target", SELECTOR)]),
        "PatchStrategicMergeTransformer" => &Record(&[("paths", TEXTS), ("patches", Text)]),
        "PatchTransformer" => {
            &Record(&[("path patch", Text), ("target", SELECTOR), ("options", PATCH_OPTIONS)])
        }
        "PrefixSuffixTransformer" | "PrefixTransformer" | "SuffixTransformer" => {
            &Record(&[("prefix suffix", Text), SPECS])
        }
        "ReplacementTransformer" => &Record(&[("replacements", List(&REPLACEMENT))]),
        "ReplicaCountTransformer" => &Record(&[("replica", REPLICA), SPECS]),
        "ValueAddTransformer" => &Record(&[
            ("value targetFilePath", Text),
            (
                "targets",
                List(&Record(&[("selector", SELECTOR), ("fieldPath", Text), ("filePathPosition", Number)])),
            ),
        ]),
        _ => return None,
    })
}
