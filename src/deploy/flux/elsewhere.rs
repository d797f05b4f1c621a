//! Where a HelmRelease's chart or a Kustomization's folder is, if that is not in the input.

use crate::deploy::edit::given;
use crate::deploy::object_index::View;
use crate::deploy::outside::Outside;
use crate::kube::gitops::{Purpose, references};
use crate::kube::kinds;
use crate::manifest::{Field, Object};
use crate::remote::{Address, exact_version};

/// The chart of `release`, with the spec of its HelmChart. `None` if its source is not in the input, or is a
/// bucket.
pub fn chart<'a>(release: &'a Object, view: View<'a>) -> Option<(Outside<'a>, Field<'a>)> {
    let reference = references(release).into_iter().find(|it| it.purpose == Purpose::Source)?;
    let (mut source, mut spec) =
        (view.find(reference.kind, reference.name, reference.namespace)?, release.at("spec.chart.spec"));
    if source.is(kinds::FLUX_HELM_CHART) {
        spec = source.at("spec");
        let kind = [kinds::FLUX_HELM_REPOSITORY, kinds::FLUX_GIT_REPOSITORY]
            .into_iter()
            .find(|it| Some(it.name) == spec.at("sourceRef.kind").raw())?;
        source = view.find(kind, spec.at("sourceRef.name").raw()?, source.namespace())?;
    }
    let (url, name) =
        (source.at("spec.url").raw()?, release.at("spec.chart.spec.chart").or(reference.entry.get("name")));
    let chart = if source.is(kinds::FLUX_OCI_REPOSITORY) {
        let version = first_of(source, &["digest", "semver", "tag"]);
        Outside { address: Address::oci_chart(url, text(version)), path: "", name, version }
    } else if source.is(kinds::FLUX_GIT_REPOSITORY) {
        Outside { path: spec.get("chart").raw()?, ..in_git(source, name)? }
    } else {
        let version = spec.get("version");
        Outside {
            address: Address::chart(url, spec.get("chart").raw()?, text(version)),
            path: "",
            name,
            version,
        }
    };
    Some((chart, spec))
}

/// The folder of a Kustomization. `None` unless its source is a GitRepository that the input defines.
pub fn folder<'a>(kustomization: &'a Object, view: View<'a>) -> Option<Outside<'a>> {
    let reference = references(kustomization).into_iter().find(|it| it.purpose == Purpose::Source)?;
    let source = view.find(reference.kind, reference.name, reference.namespace)?;
    let is_plain =
        source.is(kinds::FLUX_GIT_REPOSITORY) && source.at("spec.include").items().next().is_none();
    let path = kustomization.at("spec.path");
    is_plain.then_some(Outside {
        path: path.raw().unwrap_or_default(),
        ..in_git(source, path.or(reference.entry))?
    })
}

fn in_git<'a>(source: &'a Object, name: Field<'a>) -> Option<Outside<'a>> {
    let version = first_of(source, &["commit", "name", "semver", "tag", "branch"]);
    let revision = Some(text(version)).filter(|it| !it.is_empty()).unwrap_or("master");
    // As a range, `1.2.3` also stands for the tag `v1.2.3`.
    let is_range = version.key_spelling() == Some("semver") && exact_version(revision).is_some();
    let revision = &format!("{}{revision}", if is_range { "=" } else { "" });
    Some(Outside { address: Address::git(source.at("spec.url").raw()?, revision), path: "", name, version })
}

/// `keys` are in the order in which each wins over the next.
fn first_of<'a>(source: &'a Object, keys: &[&str]) -> Field<'a> {
    let all = source.at("spec.ref");
    keys.iter().map(|key| all.get(key)).find(|it| given(*it).is_some()).unwrap_or(all)
}

fn text(field: Field<'_>) -> &str {
    field.raw().or(field.spelling().filter(|_| field.entries().next().is_none())).unwrap_or_default()
}
