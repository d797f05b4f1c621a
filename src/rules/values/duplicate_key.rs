use crate::finding::{Report, Severity};
use crate::manifest::Object;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for object in cx.bundle.objects() {
        let is_two_objects = is_two_objects(object);
        for (key, first, last) in object.repeated_keys() {
            let is_top_level =
                object.node().get(key).map(|node| node.id()) == last.node().map(|node| node.id());
            let joins_two_objects = is_two_objects && is_top_level;
            if joins_two_objects && key != "kind" {
                continue;
            }
            let is_harmless = !joins_two_objects && first.same_value(last);
            let (severity, outcome) = if cx.goes_through_kustomize() {
                (Severity::Error, "Kustomize and Flux refuse it")
            } else if joins_two_objects {
                (Severity::Warning, "the object before it is silently lost")
            } else if is_harmless {
                (Severity::Note, "the values agree, but Kustomize and Flux would refuse it")
            } else {
                (Severity::Warning, "the first value is silently lost")
            };
            let help = match (joins_two_objects, is_harmless) {
                (true, _) => "put a line with `---` between the two objects",
                (_, true) => "remove one of the two",
                _ => "merge the two into one",
            };
            let draft = report
                .add(severity, format!("{object} repeats the key `{key}`: {outcome}"))
                .at(last, "it is repeated here")
                .help(help);
            // Only the entry that counts can be traced to a template.
            if object.origin().is_none() {
                draft.also(first, "it is first set here");
            }
        }
    }
}

/// Whether the `---` between two objects was lost.
fn is_two_objects(object: &Object) -> bool {
    ["kind", "metadata"].iter().all(|key| {
        let own = object.node().get(key).map(|node| node.id());
        object.repeated_keys().any(|(.., last)| own.is_some() && last.node().map(|node| node.id()) == own)
    })
}
