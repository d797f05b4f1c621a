use crate::finding::Report;
use crate::kube::kinds;
use crate::rules::Context;
use crate::schema::Definition;

pub fn check(cx: &Context, report: &mut Report) {
    // A misspelt or mistyped field is the likelier cause of whatever else seems wrong.
    let decodable =
        cx.surveyed().iter().filter(|surveyed| surveyed.problems.as_ref().is_some_and(Vec::is_empty));
    for crd in decodable.map(|surveyed| surveyed.object).filter(|object| object.is(kinds::CRD)) {
        for defect in Definition(crd).defects() {
            report
                .breaks(format!("{crd} will be refused: {}", defect.demand))
                .at(defect.field, "the server refuses this")
                .help(defect.help);
        }
    }
}
