use crate::finding::{Remedy, Report, Severity};
use crate::kube::image_fields;
use crate::kube::validation::Subject;
use crate::kube::workload::image_grammar::{self, Fault};
use crate::rules::{Context, refusal};

pub fn check(cx: &Context, report: &mut Report) {
    let of_pods = cx.workloads().iter().flat_map(image_fields::of_workload);
    let fields = of_pods.chain(image_fields::of_custom_kinds(cx.bundle));
    // What completes a fragment may also set its images.
    for field in fields.filter(|field| !field.object().is_fragment()) {
        let Some(text) = field.raw() else { continue };
        if let Some((name, digest)) =
            text.split_once(":sha256-").filter(|(_, it)| it.len() == 64 && !text.contains('@'))
        {
            report
                .breaks(format!("the pods of {} can't start: a digest is written as a tag", field.object()))
                .at(field, "a registry keeps an image's signatures under such a tag")
                .only_if(["no image was pushed under this tag"])
                .help(format!("write {name}@sha256:{digest}"));
        }
        let Some(fault) = image_grammar::fault(text) else { continue };
        let (object, (label, help)) = (field.object(), explain(&fault));
        let draft = report
            .breaks(format!("the pods of {object} can't start: `{text}` is not an image reference"))
            .at(field, label)
            .only_if(refusal::conditions(cx, field, Subject::Pods))
            .help(help);
        draft.fix(image_grammar::without_scheme(text).map(|rest| Remedy::write(field, rest)));
        if fault == Fault::Blank && object.origin().is_some_and(|origin| origin.has_only_defaults()) {
            draft.only_if(["the chart is installed with no value for this (--values would settle it)"]);
            draft.severity = Severity::Note;
        }
    }
}

fn explain(fault: &Fault) -> (&'static str, &'static str) {
    match fault {
        Fault::Scheme => ("a reference has no scheme", "start with the registry's name"),
        Fault::Space => ("a reference has no spaces", "remove the space"),
        Fault::Blank => ("a part of this is empty", "write registry/name:tag, or drop the separator"),
        Fault::SecondTag => ("this has two tags", "keep one tag, and put `@` before a digest"),
        Fault::UpperCase => ("the repository's name must be in lower case", "write the name in lower case"),
        Fault::Name => ("the name is malformed", "use letters and digits, with `.`, `_` or `-` between them"),
        Fault::Tag => (
            "the tag is malformed",
            "use up to 128 letters, digits, `_`, `.` and `-`, with no `.` or `-` first",
        ),
        Fault::Digest => ("the digest is malformed", "write @sha256: and all 64 digits, in lower case"),
    }
}
