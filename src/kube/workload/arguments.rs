//! Arguments that only a shell would split.

use std::sync::LazyLock;

use regex::Regex;

use super::script::{is_shell, program_name};
use super::{Container, Image};
use crate::manifest::Field;

/// A long flag and a value, or two flags with their values.
static FLAG_AND_MORE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(--[A-Za-z][[:word:].-]*)(?: +\S.*|=[^\s=-]\S* +--[A-Za-z][[:word:].-]*=.*)$")
        .expect("the pattern is valid")
});

/// Servers that join their arguments into lines of a config file.
const JOIN_THEIR_ARGUMENTS: [&str; 3] = ["redis", "valkey", "keydb"];

/// One item of a command line that holds several words.
pub struct Unsplit<'a> {
    pub field: Field<'a>,
    /// The flag or the program that it starts with.
    pub start: &'a str,
    pub is_the_program: bool,
}

/// `container` has `command` and `args`.
pub fn unsplit<'a>(image: &str, container: Field<'a>) -> Vec<Unsplit<'a>> {
    let program = container.get("command").items().next();
    if let Some((field, (start, _))) = program.and_then(|it| Some((it, it.text()?.trim().split_once(' ')?))) {
        // A path on Windows may well hold a space.
        let is_a_path = start.contains([':', '\\']);
        return Vec::from_iter((!is_a_path).then_some(Unsplit { field, start, is_the_program: true }));
    }
    let words: Vec<_> = container.get("command").items().chain(container.get("args").items()).collect();
    let joins_them = |program: &str| {
        JOIN_THEIR_ARGUMENTS.iter().any(|name| program.starts_with(name) && !program.contains("exporter"))
    };
    let may_split_them =
        |word: &str| is_shell(word) || word.ends_with(".sh") || joins_them(program_name(word));
    if joins_them(Image::parse(image).program())
        || words.iter().filter_map(|word| word.raw()).any(may_split_them)
    {
        return Vec::new();
    }
    // It may be the value of the flag before it, as in `--extra-args "--depth 1"`.
    let passes_flags_on = |word: &Field| {
        word.raw().is_some_and(|it| {
            it.starts_with('-') && !it.contains(['=', ' ']) && (it.contains("arg") || it.contains("opt"))
        })
    };
    let is_a_value = [false].into_iter().chain(words.iter().map(passes_flags_on));
    let read = |(field, _): (&Field<'a>, bool)| {
        let start = FLAG_AND_MORE.captures(field.raw()?)?.get(1)?.as_str();
        let holds_flags = start.contains("arg") || start.contains("opt") || start.contains("flags");
        (!holds_flags || !field.raw()?.contains('=')).then_some(Unsplit {
            field: *field,
            start,
            is_the_program: false,
        })
    };
    words.iter().zip(is_a_value).filter(|(_, is_a_value)| !is_a_value).filter_map(read).collect()
}

impl<'a> Container<'a> {
    pub fn unsplit_arguments(self) -> Vec<Unsplit<'a>> {
        unsplit(self.field.get("image").raw().unwrap_or_default(), self.field)
    }
}
