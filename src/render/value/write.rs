//! Prints values as YAML, laid out as Kustomize does it. The text is inert in a terminal and in a CI log.

use std::fmt::Write;
use std::sync::Arc;

use super::scalar::{Tag, can_be_plain, is_command, is_special, needs_double_quotes};
use super::tree::{Data, Entry, Value};
use crate::manifest::Place;

/// YAML allows a longer key only after a `?`.
const LONGEST_SIMPLE_KEY: usize = 128;

/// What Kustomize would refuse to print.
pub enum Defect {
    RepeatedKey(Arc<str>),
    KeyIsNoText(Arc<str>),
    TextAgainstTag,
}

pub struct Writer {
    pub text: String,
    /// The first defect. Printing goes on after it.
    pub defect: Option<(Defect, Place)>,
    /// Once the text is longer than this, nothing more is printed.
    limit: usize,
}

impl Writer {
    pub fn up_to(limit: usize) -> Self {
        Self { text: String::new(), defect: None, limit }
    }

    pub fn document(&mut self, value: &Value) {
        if value.children().next().is_some() { self.block(value, 0) } else { self.leaf(value, 2) }
    }

    /// A mapping or a list with something in it, whose first line is already indented.
    fn block(&mut self, value: &Value, indent: usize) {
        if self.text.len() > self.limit {
            return;
        }
        let mut entries: Vec<_> = value.entries().iter().collect();
        entries.sort_by(|one, other| one.key.cmp(&other.key));
        for (position, entry) in entries.iter().enumerate() {
            if position > 0 && entries[position - 1].key == entry.key {
                self.complain(Defect::RepeatedKey(entry.key.clone()), &entry.value);
            }
            self.indent(if position > 0 { indent } else { 0 });
            self.entry(entry, indent);
        }
        for (position, item) in value.items().iter().enumerate() {
            self.indent(if position > 0 { indent } else { 0 });
            self.text.push_str("- ");
            if item.children().next().is_some() {
                self.block(item, indent + 2)
            } else {
                self.leaf(item, indent + 2)
            }
        }
    }

    fn entry(&mut self, Entry { key, is_text, value }: &Entry, indent: usize) {
        if !is_text && indent > 0 {
            self.complain(Defect::KeyIsNoText(key.clone()), value);
        }
        let is_long = key.len() > LONGEST_SIMPLE_KEY;
        self.text.push_str(if is_long { "? " } else { "" });
        self.on_one_line(key);
        if is_long {
            self.text.push('\n');
            self.indent(indent);
        }
        if value.children().next().is_none() {
            self.text.push_str(": ");
            return self.leaf(value, indent + 2);
        }
        let inner = if value.items().is_empty() { indent + 2 } else { indent };
        self.text.push_str(":\n");
        self.indent(inner);
        self.block(value, inner);
    }

    fn leaf(&mut self, value: &Value, indent: usize) {
        match &value.data {
            _ if self.text.len() > self.limit => {}
            Data::List(_) => self.text.push_str("[]"),
            Data::Map(_) => self.text.push_str("{}"),
            Data::Scalar(scalar) => match scalar.settled() {
                Some((Tag::Text, text)) if fits_a_block(&text) => return self.literal(&text, indent),
                Some((Tag::Text, text)) => self.on_one_line(&text),
                Some((_, text)) => self.text.push_str(&text),
                None => {
                    self.complain(Defect::TextAgainstTag, value);
                    self.on_one_line(&scalar.text);
                }
            },
        }
        self.text.push('\n');
    }

    fn literal(&mut self, text: &str, indent: usize) {
        self.text.push_str(match text.len() - text.trim_end_matches('\n').len() {
            0 => "|-\n",
            1 => "|\n",
            _ => "|+\n",
        });
        for line in text.split_terminator('\n') {
            self.indent(if line.is_empty() { 0 } else { indent });
            self.text.extend([line, "\n"]);
        }
    }

    fn on_one_line(&mut self, text: &str) {
        if can_be_plain(text) {
            return self.text.push_str(text);
        }
        if !needs_double_quotes(text) {
            return self.text.extend(["'", &text.replace('\'', "''"), "'"]);
        }
        self.text.push('"');
        for character in text.chars() {
            match character {
                '"' | '\\' => self.text.extend(['\\', character]),
                '\n' => self.text.push_str("\\n"),
                '\t' => self.text.push_str("\\t"),
                '[' if self.text.ends_with("##") => self.text.push_str("\\x5b"),
                _ if is_special(character) => _ = write!(self.text, "\\u{:04x}", u32::from(character)),
                _ => self.text.push(character),
            }
        }
        self.text.push('"');
    }

    fn indent(&mut self, width: usize) {
        self.text.extend(std::iter::repeat_n(' ', width));
    }

    fn complain(&mut self, defect: Defect, value: &Value) {
        self.defect.get_or_insert_with(|| (defect, value.place.clone()));
    }
}

fn fits_a_block(text: &str) -> bool {
    text.contains('\n')
        && !text.starts_with([' ', '\t', '\n'])
        && !text.contains(|character| !matches!(character, '\n' | '\t') && is_special(character))
        && !text.lines().any(is_command)
}
