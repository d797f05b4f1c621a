//! The flags of `kustomize build` that Argo CD passes only if `kustomize.buildOptions` in argocd-cm has them.

use crate::kube::kinds;
use crate::manifest::Object;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BuildOption {
    /// Lets a kustomization read a file that is outside its folder.
    LoadAnywhere,
    /// Lets it inflate a chart.
    Helm,
}

impl BuildOption {
    pub const ALL: [Self; 2] = [Self::LoadAnywhere, Self::Helm];

    pub fn flag(self) -> &'static str {
        match self {
            Self::LoadAnywhere => "--load-restrictor LoadRestrictionsNone",
            Self::Helm => "--enable-helm",
        }
    }

    /// Whether `text` gives Argo CD the flag: in argocd-cm, its chart's values, a plugin's command or a script.
    pub fn is_set_in(self, text: &str) -> bool {
        // These lack their first letter, which is a capital in some places: `kustomizeBuildOptions` of the
        // operator, but `kustomize.buildOptions` of argocd-cm.
        let names_a_setting =
            ["uildOptions", "onfigManagementPlugin"].iter().any(|it| has_outside_comments(text, it));
        // Argo CD's chart has its plugins under this key.
        let has_plugins =
            || text.contains("cmp:") && without_comments(text).any(|line| line.trim_start() == "cmp:");
        // The flag's value may follow a space or `=`, or be the next item of a list.
        (names_a_setting || has_plugins())
            && self.flag().split(' ').all(|word| has_outside_comments(text, word))
    }
}

/// Whether it is argocd-cm, or the resource from which Argo CD's operator writes that.
pub fn is_argo_settings(object: &Object) -> bool {
    (object.is(kinds::CONFIG_MAP) && object.name() == Some("argocd-cm"))
        || (object.kind() == "ArgoCD" && object.group() == "argoproj.io")
}

/// Whether `text` installs Argo CD, from its chart or from its published manifests.
pub fn installs_argo(text: &str) -> bool {
    let names_the_chart =
        |line: &str| ["chart: argo-cd", "name: argo-cd"].iter().any(|it| line.ends_with(it));
    let names_the_manifests =
        |line: &str| line.contains("/argoproj/argo-cd/") && line.contains("/manifests/");
    text.contains("argo-cd")
        && without_comments(text)
            .any(|line| names_the_manifests(line) || (names_the_chart(line) && text.contains("argo-helm")))
}

fn has_outside_comments(text: &str, words: &str) -> bool {
    text.contains(words) && without_comments(text).any(|line| line.contains(words))
}

fn without_comments(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(|line| line.split('#').next().unwrap_or_default().trim_end())
}
