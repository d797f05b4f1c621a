use crate::change::{ChangeSet, Unlisted};
use crate::discover::names::is_sample;
use crate::finding::{Report, Severity};

pub fn check(change: &ChangeSet, report: &mut Report) {
    for Unlisted { object, file_name, list } in &change.unlisted {
        let entry = if object.is_fragment() {
            format!("`- path: {file_name}` to `patches`")
        } else {
            format!("`- {file_name}` to `resources`")
        };
        let severity = if is_sample(file_name) { Severity::Note } else { Severity::Warning };
        report
            .add(
                severity,
                format!(
                    "{object} will not be deployed: the kustomization beside {file_name} doesn't list it"
                ),
            )
            .at(&object.written_at(), "this file is new")
            .also(list, "nothing here names it")
            .only_if(["nothing else applies it"])
            .help(format!("add {entry}"));
    }
}
