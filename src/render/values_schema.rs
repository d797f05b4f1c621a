//! Values schemas that would make Helm read a file or a URL. Helm follows whatever one refers to,
//! and quotes what it finds there in its errors.

use std::io::Read;
use std::path::Path;

use flate2::read::MultiGzDecoder;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::discover::names::is_archive;
use crate::remote::MAX_UNPACKED_BYTES;
use crate::vfs;

/// The flag that keeps Helm from reading any schema.
pub const SKIP: &str = "--skip-schema-validation";

const FILE_NAME: &str = "values.schema.json";
const REFERENCES: [&str; 3] = ["$ref", "$dynamicRef", "$recursiveRef"];
/// Helm has the standard's own schemas built in.
const STANDARD: [&str; 2] = ["http://json-schema.org/", "https://json-schema.org/"];

const MAX_ARCHIVE_DEPTH: usize = 8;

/// Whether `file` is such a schema, or a packed chart that holds one.
pub fn refers_outside(file: &Path, read: impl FnOnce() -> Option<Vec<u8>>) -> bool {
    within(file, read, 0)
}

fn within(file: &Path, read: impl FnOnce() -> Option<Vec<u8>>, depth: usize) -> bool {
    if is_archive(file) {
        depth == MAX_ARCHIVE_DEPTH || read().is_none_or(|bytes| in_archive(&bytes, depth + 1))
    } else {
        file.to_string_lossy().ends_with(FILE_NAME) && read().is_none_or(|bytes| in_schema(&bytes))
    }
}

/// An archive that we can't read to its end may still open in Helm.
fn in_archive(bytes: &[u8], depth: usize) -> bool {
    let mut archive = tar::Archive::new(MultiGzDecoder::new(bytes).take(MAX_UNPACKED_BYTES));
    let Ok(mut entries) = archive.entries() else { return true };
    entries.any(|entry| {
        let Ok(mut entry) = entry else { return true };
        let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        within(Path::new(&name), || vfs::read_limited(&mut entry).ok(), depth)
    })
}

fn in_schema(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str(text) {
        Ok(schema) => in_value(&schema),
        // Some valid JSON is too deep for us to search. What is not JSON at all is for Helm to report.
        Err(_) => serde_json::from_str::<IgnoredAny>(text).is_ok(),
    }
}

fn in_value(schema: &Value) -> bool {
    match schema {
        Value::Object(entries) => {
            let text = |key: &str| entries.get(key).and_then(Value::as_str);
            REFERENCES.iter().filter_map(|key| text(key)).any(|target| !target.starts_with('#'))
                || text("$schema").is_some_and(|url| !STANDARD.iter().any(|start| url.starts_with(start)))
                || entries.values().any(in_value)
        }
        Value::Array(items) => items.iter().any(in_value),
        _ => false,
    }
}
