//! Finds CRDs in the input that are older than the custom resources which use them.

use std::path::PathBuf;

use foldhash::{HashMap, HashSet};

use crate::manifest::Object;
use crate::schema::Definition;

/// The keys of the CRDs that lack a newer API version which objects in several folders use.
/// In one folder that may be a typo; in several, the cluster must have a newer CRD. `uses`
/// pairs objects with their CRDs.
pub fn outdated<'a>(uses: impl Iterator<Item = (&'a Object, &'a Object)>) -> HashSet<usize> {
    let mut first_folders: HashMap<_, PathBuf> = HashMap::default();
    let mut outdated = HashSet::default();
    for (object, crd) in uses.filter(|(object, crd)| is_ahead_of(object, Definition(crd))) {
        let folder = object.written_at().source.path.with_file_name("");
        if *first_folders.entry(crd.key()).or_insert_with(|| folder.clone()) != folder {
            outdated.insert(crd.key());
        }
    }
    outdated
}

/// Whether the API version of `object` is newer than any in its CRD.
pub fn is_ahead_of(object: &Object, definition: Definition) -> bool {
    let own = definition.0.at("spec.versions").items().filter_map(|it| rank(it.get("name").raw()?));
    own.max().is_some_and(|latest| rank(object.identity().version()) > Some(latest))
}

/// Orders versions as they are released: v1alpha2, v1beta1, v1, v2alpha1.
fn rank(version: &str) -> Option<(u32, usize, u32)> {
    const STAGES: [&str; 2] = ["alpha", "beta"];
    let numbers = version.strip_prefix('v')?;
    match STAGES.iter().enumerate().find_map(|(stage, word)| Some((stage, numbers.split_once(word)?))) {
        Some((stage, (major, minor))) => Some((major.parse().ok()?, stage, minor.parse().ok()?)),
        None => Some((numbers.parse().ok()?, STAGES.len(), 0)),
    }
}

#[cfg(test)]
mod tests {
    use super::rank;

    #[test]
    fn versions_are_ranked_in_order_of_release() {
        let ranks = ["next", "v1alpha2", "v1alpha10", "v1beta1", "v1", "v2alpha1", "v2"].map(rank);
        assert!(ranks.is_sorted_by(|earlier, later| earlier < later), "{ranks:?}");
    }
}
