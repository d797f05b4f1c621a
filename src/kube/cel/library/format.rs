//! `format.dns1123Label().validate(name)` and the other named formats. We know whether a text is valid,
//! but not the server's messages for an invalid one.

use super::{Opaque, url};
use crate::kube::cel::budget::Budget;
use crate::kube::cel::signatures::{Dialect, declares};
use crate::kube::cel::value::Value::Text;
use crate::kube::cel::value::{Outcome, Stop, Value};
use crate::kube::names::{
    is_dns_label, is_dns_subdomain, is_label_value, is_qualified_name, name_for_prefix,
};

pub(super) fn call(name: &str, arguments: &[Value], _: &mut Budget) -> Outcome<Option<Value>> {
    Ok(match (name, arguments, arguments.first().and_then(Opaque::of)) {
        ("format.named", [Text(name)], _) => Some(Value::optional(named(name))),
        (_, [], _) => name.strip_prefix("format.").and_then(named),
        ("validate", [_, Text(text)], Some(Opaque::Format(format))) => {
            let what = "the server's reasons to refuse a format".into();
            let reasons = Value::Unknown { what, is_present: true };
            Some(Value::optional((!is_valid(format, text)?).then_some(reasons)))
        }
        _ => None,
    })
}

fn named(name: &str) -> Option<Value> {
    let is_known = name != "named" && declares(&format!("format.{name}"), false, Dialect::Kubernetes);
    is_known.then(|| Opaque::Format(name.into()).value())
}

fn is_valid(format: &str, text: &str) -> Outcome<bool> {
    if let Some(whole) = format.strip_suffix("Prefix") {
        return is_valid(whole, &name_for_prefix(text));
    }
    Ok(match format {
        "dns1123Label" => is_dns_label(text),
        "dns1123Subdomain" => is_dns_subdomain(text),
        "dns1035Label" => is_dns_label(text) && text.starts_with(char::is_alphabetic),
        "qualifiedName" => is_qualified_name(text),
        "labelValue" => is_label_value(text),
        "uri" => url::is_url(text)?,
        _ => return Err(Stop::Unknown(format!("the format `{format}`").into())),
    })
}
