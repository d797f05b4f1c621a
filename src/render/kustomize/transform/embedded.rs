//! A replacement whose path goes on into YAML or JSON that a string holds.

use super::names::as_go_writes;
use crate::manifest::{Contents, Place};
use crate::render::kustomize::field_path::{self, Matcher};
use crate::render::kustomize::publish::MAX_BYTES;
use crate::render::value::{Data, Dialect, Shape, Tag, Value, Writer, can_be_plain};
use crate::source::{Source, SourceKind};
use crate::yaml::Span;

/// Sets the field at `parts` inside an embedded document, and returns how many bytes that took. `None` if the
/// path leads into no such document. Over the size limit, nothing is written.
pub fn replace(
    object: &mut Value,
    parts: &[String],
    new: &Value,
    creation: Option<(Shape, &Place)>,
) -> Option<usize> {
    let holds_text =
        |length: &usize| field_path::find(object, &parts[..*length]).is_ok_and(|it| it.as_scalar().is_some());
    let length = (1..parts.len()).find(holds_text)?;
    let route = field_path::route(object, &parts[..length]).unwrap_or_default();
    let holder = field_path::follow(object, &route)?;
    let (text, bytes) = edited(holder.text(), &parts[length..], new, creation)?;
    let Data::Scalar(scalar) = &mut holder.data else { return None };
    scalar.is_secret |= new.holds_secret();
    scalar.text = text.into();
    Some(bytes)
}

/// The new text, and about how many bytes were copied into it. `None` if `parts` lead nowhere in `text`.
pub fn edited(
    text: &str,
    parts: &[String],
    new: &Value,
    creation: Option<(Shape, &Place)>,
) -> Option<(String, usize)> {
    let contents = Contents::read(Source::new("".into(), SourceKind::Rendered, text.to_owned()));
    let mut document = Value::of(contents.documents.first()?.root(), Dialect::Kustomize);
    // The span and the new text of each target. Becomes `None` at a target that is no scalar of the original
    // text.
    let mut splices = Some(Vec::new());
    let (mut bytes, each) = (0, new.size());
    let mut visit = |field: &mut Value| {
        bytes += each;
        if bytes > MAX_BYTES {
            return Ok(());
        }
        let is_written = field.place.object().shares_file_with(&contents.documents[0]);
        let span = field.place.field().written_node().filter(|_| is_written).map(|node| node.span());
        match &mut field.data {
            Data::Scalar(scalar) => {
                scalar.text = new.text().into();
                match span.zip(splices.as_mut()) {
                    Some((span, all)) => all.push((span, spelling(text, span, scalar.tag, new.text()))),
                    None => splices = None,
                }
            }
            _ => (*field, splices) = (new.clone(), None),
        }
        Ok(())
    };
    let mut matcher =
        Matcher { creation, visit: &mut visit, enters_text: &|_, _| false, matches: 0, dead_end: None };
    matcher.walk(&mut document, parts).ok().filter(|()| matcher.matches > 0)?;
    if bytes > MAX_BYTES {
        return Some((text.to_owned(), bytes));
    }
    if text.trim_start().starts_with(['{', '[']) {
        let (json, is_indented) = (document.to_json(), text.contains('\n') && text.contains("  "));
        return Some((
            as_go_writes(&if is_indented { format!("{json:#}") } else { json.to_string() }),
            bytes,
        ));
    }
    // Kustomize prints the YAML anew. We keep the layout where splicing can, and otherwise print it with
    // sorted keys.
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
    Some((writer.text.trim().to_owned(), bytes))
}

/// Spells `new` with the same quotes as the old scalar at `span`.
fn spelling(text: &str, span: Span, tag: Option<Tag>, new: &str) -> String {
    let old = span.of(text);
    let is_in_brackets = text[span.end..].trim_start().starts_with([',', ']', '}']);
    let needs_quotes =
        old.starts_with(['"', '\'']) || (is_in_brackets && new.contains([',', '[', ']', '{', '}']));
    let is_plain = !needs_quotes && (can_be_plain(new) || tag.is_some_and(|tag| tag == Tag::of_plain(new)));
    match old.chars().next() {
        Some('\'') if !new.contains('\n') => format!("'{}'", new.replace('\'', "''")),
        None => format!(" {}", serde_json::Value::from(new)),
        _ if is_plain => new.to_owned(),
        _ => serde_json::Value::from(new).to_string(),
    }
}
