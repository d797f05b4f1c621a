//! What Flux and Argo CD refuse, or wait for in vain.

mod build_option_missing;
mod crd_not_ready;
mod dependency_cycle;
mod deployer_reference_missing;
mod ignored_setting;
mod missing_namespace;
mod missing_path;
mod mistakes;
mod not_a_manifest;
mod project_refuses;
mod substitution_fails;
mod two_owners;
mod variable_not_substituted;
mod variable_undefined;

super::rules! {
    "build-option-missing" => Graph(build_option_missing),
    "crd-not-ready" => Bundle(crd_not_ready),
    "dependency-cycle" => Bundle(dependency_cycle),
    "deployer-reference-missing" => Bundle(deployer_reference_missing),
    "ignored-setting" => Graph(ignored_setting),
    "missing-namespace" => Bundle(missing_namespace),
    "missing-path" => Graph(missing_path),
    "not-a-manifest" => Graph(not_a_manifest),
    "project-refuses" => Graph(project_refuses),
    "substitution-fails" => Graph(substitution_fails),
    "two-owners" => Graph(two_owners),
    "variable-not-substituted" => Bundle(variable_not_substituted),
    "variable-undefined" => Graph(variable_undefined),
}
