//! The flags of `kustomize build` that Argo CD passes only if `kustomize.buildOptions` in argocd-cm has them.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BuildOption {
    /// Lets a kustomization read a file that is outside its folder.
    LoadAnywhere,
    /// Lets it inflate a chart.
    Helm,
}

/// Text by which a file installs or configures Argo CD: its ConfigMap, its chart, its manifests or its operator.
pub const SIGNS_OF_SETTINGS: [&str; 5] =
    ["name: argocd-cm", "chart: argo-cd", "name: argo-cd", "/argoproj/argo-cd/", "kind: ArgoCD"];

impl BuildOption {
    pub fn flag(self) -> &'static str {
        match self {
            Self::LoadAnywhere => "--load-restrictor LoadRestrictionsNone",
            Self::Helm => "--enable-helm",
        }
    }

    /// The part of the flag that is there however it is written, be it in argocd-cm, in the values of Argo CD's
    /// chart or in a plugin's command.
    pub fn sign(self) -> &'static str {
        self.flag().rsplit(' ').next().unwrap_or_default()
    }
}
