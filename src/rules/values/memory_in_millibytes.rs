use super::amounts::{self, counts_bytes};
use crate::finding::{Remedy, Report};
use crate::manifest::Field;
use crate::rules::Context;
use crate::schema::typed;
use crate::yaml::Node;

/// Above this it is likelier that the API printed a fraction, as it prints 1.2Gi.
const MEBIBYTE: f64 = 1_048_576.0;

pub fn check(cx: &Context, report: &mut Report) {
    let is_suspect =
        |key: &str, it: Node| it.as_str().is_some_and(|it| it.ends_with('m')) && counts_bytes(key);
    for object in typed::objects_with(cx.bundle, is_suspect) {
        amounts::each(object, |it| amount(it.key, it.field, report));
    }
}

fn amount(key: &str, field: Field, report: &mut Report) {
    let Some(number) = field.text().and_then(|text| text.strip_suffix('m')) else { return };
    let Ok(bytes) = number.parse().map(|thousandths: f64| thousandths / 1000.0) else { return };
    if counts_bytes(key) && bytes > 0.0 && bytes < MEBIBYTE {
        report
            .breaks(format!("{} sets {key} to {bytes} bytes, not {number} megabytes", field.object()))
            .at(field, "`m` means thousandths")
            .help(format!("write {number}Mi"))
            .fix(Remedy::write(field, format!("{number}Mi")));
    }
}
