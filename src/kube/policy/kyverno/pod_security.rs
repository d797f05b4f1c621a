//! A rule's `podSecurity`: a Pod Security Standard less its exclusions, after `pkg/pss`.

use crate::kube::Version;
use crate::kube::pod_security::{self, Level, Violation};
use crate::kube::policy::submission::fits;
use crate::kube::workload::Pod;
use crate::manifest::{Answer, Field, Step};

/// What `latest` is in the copy of the standards that Kyverno builds on.
const LATEST: Version = Version { minor: 34 };

/// Kyverno's name for each check.
const CONTROLS: [(&str, &str); 15] = [
    ("AppArmor", "appArmorProfile"),
    ("Capabilities", "capabilities"),
    ("Host Namespaces", "hostNamespaces"),
    ("Host Ports", "hostPorts"),
    ("HostPath Volumes", "hostPathVolumes"),
    ("HostProcess", "windowsHostProcess"),
    ("Privilege Escalation", "allowPrivilegeEscalation"),
    ("Privileged Containers", "privileged"),
    ("/proc Mount Type", "procMount"),
    ("Running as Non-root", "runAsNonRoot"),
    ("Running as Non-root user", "runAsUser"),
    ("SELinux", "seLinuxOptions"),
    ("Seccomp", "seccompProfile"),
    ("Sysctls", "sysctls"),
    ("Volume Types", "restrictedVolumes"),
];

/// Each violation of the standard, with whether one of `exclusions` allows it.
pub fn violations<'a>(settings: Field, exclusions: &[Field], pod: Pod<'a>) -> Vec<(Violation<'a>, Answer)> {
    let Some(level) = settings.get("level").raw().and_then(Level::named) else { return Vec::new() };
    let version = settings.get("version").raw().and_then(|it| it.parse().ok()).unwrap_or(LATEST);
    let with_excuse = |violation| {
        let is_excused = Answer::any(exclusions.iter().map(|exclusion| excuses(*exclusion, &violation, pod)));
        (violation, is_excused)
    };
    pod_security::violations(pod, level, version).into_iter().map(with_excuse).collect()
}

fn excuses(exclusion: Field, violation: &Violation, pod: Pod) -> Answer {
    if !CONTROLS.contains(&(exclusion.get("controlName").raw().unwrap_or_default(), violation.check)) {
        return Answer::No;
    }
    let route = violation.field.place().route().0;
    let in_spec = route.strip_prefix(&pod.spec.place().route().0[..]).unwrap_or_default();
    let container = match in_spec {
        [Step::Key(list), Step::Item { index, .. }, ..] if list.ends_with("ontainers") => {
            pod.spec.get(list).items().nth(*index)
        }
        _ => None,
    };
    let (images, image) =
        (exclusion.get("images"), container.map(|it| it.get("image").raw().unwrap_or_default()));
    let has_image = match (images.items().next(), image) {
        (Some(_), Some(image)) => Answer::any(images.strings().map(|pattern| fits(pattern, image))),
        (None, None) => Answer::Yes,
        // An exclusion without `images` excuses a missing field in one container only, and
        // Kyverno doesn't say which.
        (None, Some(_)) if violation.is_omission => Answer::Unknown,
        _ => Answer::No,
    };
    has_image.and(names_field(exclusion, in_spec)).and(allows_value(exclusion, violation))
}

fn names_field(exclusion: Field, in_spec: &[Step]) -> Answer {
    let Some(wanted) = exclusion.get("restrictedField").raw().filter(|it| !it.is_empty()) else {
        return Answer::Yes;
    };
    let steps = in_spec
        .iter()
        .map(|step| if let Step::Key(key) = step { format!(".{key}") } else { "[*]".to_owned() });
    let own = format!("spec{}", steps.collect::<String>());
    // A missing field has its parent's path, and an item has its list's, so either path may be the longer.
    match in_spec {
        [] => Answer::Unknown,
        _ => (wanted.starts_with(&own) || own.starts_with(wanted)).into(),
    }
}

fn allows_value(exclusion: Field, violation: &Violation) -> Answer {
    let (values, field) = (exclusion.get("values"), violation.field);
    if values.items().next().is_none() || violation.is_omission {
        return Answer::Yes;
    }
    let text = field
        .raw()
        .map(str::to_owned)
        .or(field.bool().map(|it| it.to_string()))
        .or(field.int().map(|it| it.to_string()));
    text.map_or(Answer::Unknown, |text| Answer::any(values.strings().map(|pattern| fits(pattern, &text))))
}
