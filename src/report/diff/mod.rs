//! A diff in each of its formats.

mod lines;
mod markdown;
mod pretty;
mod words;

use std::io::{self, Write};

use serde::Serialize;

pub(super) use markdown::add_to;
pub use markdown::page as markdown_page;
pub use pretty::write as write_pretty;
pub(super) use words::gap;

use super::escape;
use crate::diff::Diff;

#[derive(Serialize)]
struct Document<'a> {
    version: u32,
    #[serde(flatten)]
    diff: &'a Diff,
}

pub fn write_json(diff: &Diff, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", escape::json(&Document { version: 1, diff })?)
}
