//! A scalar as Kustomize holds it. Its text, tag and quotes change one at a time, and only the
//! output settles its type: a number that is patched over a quoted string comes out as a string.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use regex::Regex;

use crate::yaml;

/// The layouts that go-yaml takes for a timestamp.
static TIME: LazyLock<Regex> = LazyLock::new(|| {
    let date = r"([0-9]{4})-(0?[1-9]|1[0-2])-(0?[1-9]|[12][0-9]|3[01])";
    let time = r"([Tt ])([01]?[0-9]|2[0-3]):([0-5]?[0-9]):([0-5]?[0-9])(?:\.([0-9]+))?";
    Regex::new(&format!("^{date}(?:{time}(Z|[-+][0-9]{{2}}:[0-9]{{2}})?)?$")).expect("the pattern is valid")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Text,
    Null,
    Bool,
    Int,
    Float,
    Time,
}

#[derive(Clone)]
pub struct Scalar {
    pub text: Arc<str>,
    /// `None` if it was made with none, and so takes the type that its text suggests.
    pub tag: Option<Tag>,
    pub style: Style,
    /// Set where Kustomize holds one node in several fields. See [`super::aliases`].
    pub alias: Option<Arc<Arc<str>>>,
    /// Whether any of its text was copied out of a Secret.
    pub is_secret: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Plain,
    /// In quotes, or a `|` block.
    Quoted,
    /// A `>` block.
    Folded,
}

impl Style {
    pub fn quoted_if(is_quoted: bool) -> Self {
        if is_quoted { Self::Quoted } else { Self::Plain }
    }
}

impl Tag {
    /// By YAML 1.2, in which `yes` and `on` are text.
    pub fn of_plain(text: &str) -> Self {
        match yaml::read_plain(text) {
            yaml::Value::Null => Self::Null,
            yaml::Value::Bool(_) if text.len() > 3 => Self::Bool,
            yaml::Value::Int(_) => Self::Int,
            yaml::Value::Float(_) => Self::Float,
            _ if as_time(text).is_some() => Self::Time,
            _ => Self::Text,
        }
    }
}

impl Scalar {
    pub(super) fn new(text: Arc<str>, tag: Option<Tag>, style: Style) -> Self {
        Self { text, tag, style, alias: None, is_secret: false }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.tag, None | Some(Tag::Text))
    }

    /// The scalar's type and text after conversion to JSON. `None` if its text doesn't fit its tag.
    pub fn settled(&self) -> Option<(Tag, Cow<'_, str>)> {
        let text = &*self.text;
        let as_text =
            Some((Tag::Text, if self.style == Style::Folded { refolded(text) } else { text.into() }));
        let plain = match self.tag {
            Some(Tag::Text) => return as_text,
            _ => Tag::of_plain(text),
        };
        if self.tag.is_some_and(|tag| tag != plain && (tag, plain) != (Tag::Float, Tag::Int)) {
            return None;
        }
        match (plain, yaml::read_plain(text)) {
            _ if self.style != Style::Plain => as_text,
            (Tag::Text, _) => as_text,
            (Tag::Time, _) => Some((Tag::Text, as_time(text)?.into())),
            (_, yaml::Value::Bool(value)) => Some((Tag::Bool, value.to_string().into())),
            (_, yaml::Value::Int(value)) => Some((Tag::Int, value.to_string().into())),
            (_, yaml::Value::Float(value)) => number(value, text).map(|(tag, text)| (tag, text.into())),
            _ => Some((Tag::Null, "null".into())),
        }
    }
}

/// `text` after go-yaml has printed it as a `>` block and parsed it again. The printer has a bug: it decides
/// whether to double a line break by the block's first line, and not by the next one.
fn refolded(text: &str) -> Cow<'_, str> {
    let is_unprintable =
        |it: char| !matches!(it, '\t' | '\n' | ' '..='~' | '\u{a0}'..='\u{fefe}' | '\u{ff00}'..='\u{fffd}');
    if text.ends_with(' ') || text.contains(" \n") || text.contains(is_unprintable) {
        return text.into();
    }
    let folds = |line: &str| !line.is_empty() && !line.starts_with([' ', '\t']);
    let doubles = usize::from(folds(text.trim_start_matches('\n')));
    let (mut read, mut rest) = (String::new(), text);
    while !rest.is_empty() {
        let (line, after) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
        rest = after.trim_start_matches('\n');
        let breaks = match after.len() - rest.len() {
            breaks if !folds(line) || (rest.is_empty() && breaks < 2) => breaks,
            breaks => breaks + doubles - usize::from(folds(rest)),
        };
        read.extend([line, &"\n".repeat(breaks), if breaks == 0 && !rest.is_empty() { " " } else { "" }]);
    }
    read.into()
}

fn number(value: f64, text: &str) -> Option<(Tag, String)> {
    if let Ok(large) = text.parse::<u64>() {
        return Some((Tag::of_plain(&large.to_string()), large.to_string()));
    }
    let is_whole = value.fract() == 0.0 && value.abs() < i64::MAX as f64;
    let (tag, text) =
        if is_whole { (Tag::Int, (value as i64).to_string()) } else { (Tag::Float, format!("{value:?}")) };
    value.is_finite().then_some((tag, text))
}

/// As Go writes the time in JSON.
fn as_time(text: &str) -> Option<String> {
    let found = TIME.captures(text.get(4..5).filter(|dash| *dash == "-").and(Some(text))?)?;
    let part = |group| found.get(group).map_or("", |part| part.as_str());
    // After a `T` it needs a zone, and after a space it may have none.
    if matches!(part(4), "T" | "t") == part(9).is_empty() {
        return None;
    }
    let [month, day, hour, minute, second] = [2, 3, 5, 6, 7].map(|group| format!("{:0>2}", part(group)));
    let fraction = format!(".{:.9}", part(8));
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    let zone = if matches!(part(9), "" | "+00:00" | "-00:00") { "Z" } else { part(9) };
    Some(format!("{}-{month}-{day}T{hour}:{minute}:{second}{fraction}{zone}", part(1)))
}

/// Whether `text` reads back as the same string with no quotes, in YAML 1.1 and 1.2 alike.
pub fn can_be_plain(text: &str) -> bool {
    !needs_double_quotes(text) && !has_indicator(text)
}

/// Whether it would read as another type, or holds what only an escape can show.
pub(super) fn needs_double_quotes(text: &str) -> bool {
    let is_base_60 = || text.contains(':') && text.bytes().all(|byte| b"0123456789:._+-".contains(&byte));
    !yaml::reads_as_text(text)
        || matches!(text, "<<" | "=")
        || (text.starts_with(|c: char| !c.is_ascii_alphabetic()) && (is_base_60() || as_time(text).is_some()))
        || text.contains(is_special)
        || is_command(text)
}

fn has_indicator(text: &str) -> bool {
    let bytes = text.as_bytes();
    matches!(bytes, [b'-' | b'?' | b':'] | [b'-' | b'?' | b':', b' ', ..] | [.., b':' | b' '])
        || bytes.first().is_some_and(|first| b" #,[]{}&*!|>'\"%@`".contains(first))
        || bytes.windows(2).any(|pair| pair == b": " || pair == b" #")
        || text.starts_with("---")
        || text.starts_with("...")
}

/// Whether a terminal or a parser would act on the character, or hide it.
pub(super) fn is_special(character: char) -> bool {
    matches!(character, '\u{fffe}' | '\u{ffff}') || crate::text::is_unprintable(character)
}

/// Whether GitHub would take the line for a workflow command in a job's log.
pub(super) fn is_command(line: &str) -> bool {
    line.trim_start().starts_with("::") || (line.contains('[') && line.contains("##["))
}
