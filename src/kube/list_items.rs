//! Which keys an item of a built-in list needs or excludes, beyond its schema. It shows where a dash
//! splits one item in two.

/// The keys of a mapping.
pub type Keys<'a> = [&'a str];

/// Whether an item of this type lacks keys that the API server requires. `has` tells which keys it sets.
pub fn lacks_a_part(type_name: &str, has: impl Fn(&str) -> bool) -> bool {
    let all = |keys: &Keys| keys.iter().all(|key| has(key));
    match type_name.rsplit('.').next().unwrap_or_default() {
        "PolicyRule" => !(all(&["verbs", "apiGroups", "resources"]) || all(&["verbs", "nonResourceURLs"])),
        "RuleWithOperations" | "NamedRuleWithOperations" => {
            !all(&["operations", "apiGroups", "apiVersions", "resources"])
        }
        "EnvFromSource" => !has("configMapRef") && !has("secretRef"),
        "Toleration" => !has("key") && !has("operator"),
        _ => false,
    }
}

/// Whether no one item of this type may have all of `keys`.
pub fn exclude_each_other(type_name: &str, keys: &Keys) -> bool {
    let both = |one, other| keys.contains(&one) && keys.contains(&other);
    match type_name.rsplit('.').next().unwrap_or_default() {
        "EnvVar" => both("value", "valueFrom"),
        "EnvFromSource" => both("configMapRef", "secretRef"),
        "PolicyRule" => both("resources", "nonResourceURLs"),
        // A name and one source.
        "Volume" => keys.len() > 2,
        _ => false,
    }
}

/// The effect of two items that look like the halves of one, and that the server accepts. A
/// NetworkPolicy's `- podSelector` and `- namespaceSelector` are not among them: "either" is often meant.
pub fn effect_of_halves(type_name: &str, first: &Keys, second: &Keys) -> Option<&'static str> {
    Some(match (type_name.rsplit('.').next()?, first, second) {
        ("IngressRule", ["host"], ["http"]) => "the paths are served for every host",
        ("IngressTLS", ["hosts"], ["secretName"]) | ("IngressTLS", ["secretName"], ["hosts"]) => {
            "the certificate is not tied to the hosts"
        }
        ("NetworkPolicyPort", ["protocol"], ["port", ..] | ["endPort", "port"])
        | ("NetworkPolicyPort", ["port"], ["protocol"]) => "every port of the protocol is allowed",
        ("Toleration", ["key"], rest) if rest.contains(&"operator") => {
            "the taints of every key are tolerated"
        }
        _ => return None,
    })
}
