//! Tells a patch that no kustomization lists from a whole object with a mistake in it. Both the file's
//! location and the object must suggest a patch.

use foldhash::HashMap;

use super::survey::Entry;
use crate::kube::workload::Workload;
use crate::manifest::{Field, Object};

/// How many objects of each kind and name the files define.
#[derive(Default)]
pub struct Namesakes<'a>(HashMap<(&'a str, Option<&'a str>), usize>);

impl<'a> Namesakes<'a> {
    pub fn among(objects: impl Iterator<Item = &'a Object>) -> Self {
        let mut counts = HashMap::default();
        objects.for_each(|object| *counts.entry((object.kind(), object.name())).or_default() += 1);
        Self(counts)
    }

    fn has_other(&self, object: &Object) -> bool {
        self.0.get(&(object.kind(), object.name())).is_some_and(|count| *count > 1)
    }
}

/// Such a file may be for `kubectl patch`, or for a kustomization that its user is to write.
pub fn is_named_as_a_patch(file: &Entry) -> bool {
    let stem = file.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    let mut words = stem.split(['-', '_', '.']);
    [words.next(), words.next_back()].contains(&Some("patch"))
        || file.path.to_string_lossy().contains("patches")
            && file
                .directories()
                .any(|folder| folder.ends_with("patches") && folder != file.boundary.directory)
}

/// Whether `object`, whose file lies where a patch may, could be one.
pub fn could_be_a_patch(object: &Object, file: &Entry, namesakes: &Namesakes) -> bool {
    let has_pods = ["spec.template.spec", "spec.jobTemplate"].iter().any(|path| object.at(path).is_set());
    // A workload shows whether it is whole. Another kind may patch what the repository doesn't
    // hold, if its file is named as a patch and not merely after the object.
    let may_be_partial = if has_pods {
        Workload::is_partial(object)
    } else {
        is_named_as_a_patch(file) && !object.name().is_some_and(|name| name.contains("patch"))
    };
    may_be_partial || namesakes.has_other(object) || has_directive(object.root())
}

fn has_directive(field: Field) -> bool {
    field.entries().any(|(key, value)| key == "$patch" || has_directive(value))
        || field.items().any(has_directive)
}
