//! A replacement whose path goes on into YAML or JSON that a string holds.

use super::names::as_go_writes;
use crate::manifest::{Contents, Place};
use crate::render::kustomize::field_path::{self, Matcher};
use crate::render::kustomize::publish::MAX_BYTES;
use crate::render::value::{Data, Dialect, Shape, Tag, Value, Writer, can_be_plain};
use crate::source::{Source, SourceKind};

/// Tells whether the path led into such a string, and something there was set.
pub fn replace(object: &mut Value, parts: &[String], new: &Value, creation: Option<(Shape, &Place)>) -> bool {
    let holds_text =
        |length: &usize| field_path::find(object, &parts[..*length]).is_ok_and(|it| it.as_scalar().is_some());
    let Some(length) = (1..parts.len()).find(holds_text) else { return false };
    let route = field_path::route(object, &parts[..length]).unwrap_or_default();
    let Some(holder) = field_path::follow(object, &route) else { return false };
    let Some((text, Data::Scalar(scalar))) =
        edited(holder.text(), &parts[length..], new, creation).zip(Some(&mut holder.data))
    else {
        return false;
    };
    scalar.text = text.into();
    true
}

/// `None` if `parts` lead nowhere in `text`.
pub fn edited(
    text: &str,
    parts: &[String],
    new: &Value,
    creation: Option<(Shape, &Place)>,
) -> Option<String> {
    let contents = Contents::read(Source::new("".into(), SourceKind::Rendered, text.to_owned()));
    let mut document = Value::of(contents.documents.first()?.root(), Dialect::Kustomize);
    // Where each value was and what it becomes, as long as every target is a scalar that is written out.
    let mut splices = Some(Vec::new());
    let mut visit = |field: &mut Value| {
        let is_written = field.place.object().shares_file_with(&contents.documents[0]);
        let span = field.place.field().written_node().filter(|_| is_written).map(|node| node.span());
        match &mut field.data {
            Data::Scalar(scalar) => {
                scalar.text = new.text().into();
                let spelt = span.map(|span| (span, spelling(span.of(text), scalar.tag, new.text())));
                splices = splices.take().zip(spelt).map(|(all, spelt)| [all, vec![spelt]].concat());
            }
            _ => (*field, splices) = (new.clone(), None),
        }
        Ok(())
    };
    let mut matcher =
        Matcher { creation, visit: &mut visit, enters_text: &|_, _| false, matches: 0, dead_end: None };
    matcher.walk(&mut document, parts).ok().filter(|()| matcher.matches > 0)?;
    if text.trim_start().starts_with(['{', '[']) {
        let (json, is_indented) = (document.to_json(), text.contains('\n') && text.contains("  "));
        return Some(as_go_writes(&if is_indented { format!("{json:#}") } else { json.to_string() }));
    }
    // Kustomize prints the YAML anew. Here it keeps its layout, or else has its keys sorted.
    let mut writer = Writer::up_to(MAX_BYTES);
    match splices {
        Some(mut splices) => {
            splices.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
            splices.dedup_by_key(|(span, _)| span.start);
            writer.text = text.to_owned();
            splices.iter().for_each(|(span, new)| writer.text.replace_range(span.start..span.end, new));
        }
        None => writer.document(&document),
    }
    Some(writer.text.trim().to_owned())
}

/// `new`, in the quotes of the `old` spelling.
fn spelling(old: &str, tag: Option<Tag>, new: &str) -> String {
    let is_plain = !old.starts_with(['"', '\''])
        && (can_be_plain(new) || tag.is_some_and(|tag| tag == Tag::of_plain(new)));
    match old.chars().next() {
        Some('\'') if !new.contains('\n') => format!("'{}'", new.replace('\'', "''")),
        None => format!(" {}", serde_json::Value::from(new)),
        _ if is_plain => new.to_owned(),
        _ => serde_json::Value::from(new).to_string(),
    }
}
