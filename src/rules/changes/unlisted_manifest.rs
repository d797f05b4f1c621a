use crate::change::{ChangeSet, Unlisted};
use crate::finding::Report;

pub fn check(change: &ChangeSet, report: &mut Report) {
    for Unlisted { object, file_name, list } in &change.unlisted {
        let entry = if object.is_fragment() {
            format!("`- path: {file_name}` to `patches`")
        } else {
            format!("`- {file_name}` to `resources`")
        };
        report
            .breaks(format!(
                "{object} will not be deployed: the kustomization beside {file_name} doesn't list it"
            ))
            .at(&object.written_at(), "this file is new")
            .also(list, "nothing here names it")
            .only_if(["nothing else applies it"])
            .help(format!("add {entry}"));
    }
}
