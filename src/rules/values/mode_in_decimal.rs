use crate::finding::{Change, Remedy, Report};
use crate::kube::validation::Subject;
use crate::kube::workload::Workload;
use crate::manifest::Field;
use crate::rules::{Context, refusal};
use crate::schema::typed::{self, Typed};

const HIGHEST: i64 = 0o777;
/// Usual modes as octal digits, and strange ones as decimal numbers.
const MEANT_AS_OCTAL: [i64; 4] = [400, 440, 444, 500];

pub fn check(cx: &Context, report: &mut Report) {
    let is_mode = |key: &str| matches!(key, "mode" | "defaultMode");
    for object in typed::objects_with(cx.bundle, |key, _| is_mode(key)) {
        typed::each_field(object, &mut |Typed { key, type_name, field, .. }| {
            if let (true, "int32", Some(mode)) = (is_mode(key), type_name, field.int())
                && (mode > HIGHEST || MEANT_AS_OCTAL.contains(&mode))
                && !is_written_in_octal(field, mode)
            {
                describe(cx, key, field, mode, report);
            }
        });
    }
}

/// Kustomize prints every number in decimal, so the line that it came from counts too.
fn is_written_in_octal(field: Field, mode: i64) -> bool {
    let origin = field.place().location();
    let line = origin.source.text().get(origin.span.start..origin.span.end).unwrap_or_default();
    field.spelling().is_some_and(|text| text.starts_with('0')) || line.ends_with(&format!("{mode:o}"))
}

fn describe(cx: &Context, key: &str, field: Field, mode: i64, report: &mut Report) {
    let object = field.object();
    let (message, conditions) = if mode > HIGHEST {
        let pods = Workload::of(object, cx.bundle);
        let subject =
            pods.map_or(Subject::Itself, |pods| Subject::refused_for_pod(&pods, cx.cluster.likely_version()));
        let message = format!("{key} {mode} of {} will be refused: it is above 0777", subject.of(object));
        (message, refusal::conditions(cx, field, subject))
    } else {
        let message = format!("files of {object} get the mode 0{mode:o}, not 0{mode}");
        (message, vec!["the files' permissions matter to the program".to_owned()])
    };
    let meant = i64::from_str_radix(&mode.to_string(), 8).ok().filter(|meant| *meant <= HIGHEST);
    let help = match meant {
        Some(meant) => format!("write 0{mode}, or {meant} in JSON"),
        None => "write a mode from 0000 to 0777".to_owned(),
    };
    report
        .breaks(message)
        .at(field, "with no leading zero, this is decimal")
        .only_if(conditions)
        .help(help)
        .fix(meant.map(|meant| Remedy {
            // A valid mode works today, and the octal one may take away access that is needed.
            is_safe: mode > HIGHEST,
            ..Remedy::safe("make it octal").with(field, Change::ReplaceWithOctal(meant))
        }));
}
