//! Small helpers for names and sentences.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{MAIN_SEPARATOR, Path};

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use sha2::{Digest, Sha256};

/// "1 node", "3 nodes".
pub fn count(number: impl TryInto<i64> + fmt::Display + Copy, noun: &str) -> String {
    let plural = if number.try_into().is_ok_and(|number| number == 1) { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// The first few of `names`, and how many more there are.
pub fn some_of(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const SHOWN: usize = 4;
    let mut names = names.into_iter();
    let shown: Vec<_> = names.by_ref().take(SHOWN).map(|name| name.as_ref().to_owned()).collect();
    match names.count() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// `text` with one space in place of each run of white space.
pub fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// With `/` between its parts, on any system.
pub fn of_path(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// As one word of a POSIX shell's command line.
pub fn for_a_shell(text: &str) -> String {
    let is_plain = text.chars().all(|it| it.is_ascii_alphanumeric() || "-_./=".contains(it));
    if is_plain { text.to_owned() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

/// Control characters, and the invisible ones that break lines or reorder text.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
        )
}

/// SHA-256 in hex. Each part's length counts too, so that two lists never run together alike.
pub fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hex::encode(hasher.finalize())
}

/// `items` in their order, each once.
pub fn distinct<T: Clone + Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = BTreeSet::new();
    items.into_iter().filter(|item| seen.insert(item.clone())).collect()
}

/// The candidate that `name` is most likely a misspelling of.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let distances = candidates.into_iter().map(|c| (strsim::osa_distance(&name, &c.to_lowercase()), c));
    let (distance, candidate) = distances.min()?;
    (distance <= max_typo_distance(name.chars().count())).then_some(candidate)
}

/// Whether the two are equal or one edit apart, whatever their case.
pub fn is_within_one_typo(one: &str, other: &str) -> bool {
    // One edit changes at most two neighbouring letters. Nearly every pair fails this test, and it is quick.
    let is_same = |(one, other): &(u8, u8)| one.eq_ignore_ascii_case(other);
    let start = one.bytes().zip(other.bytes()).take_while(is_same).count();
    let end = one.bytes().rev().zip(other.bytes().rev()).take_while(is_same).count();
    (start + end + 2 >= one.len().max(other.len()) || !one.is_ascii())
        && (one == other || strsim::osa_distance(&one.to_lowercase(), &other.to_lowercase()) <= 1)
}

/// The greatest edit distance at which a name of `length` letters still counts as a misspelling.
pub fn max_typo_distance(length: usize) -> usize {
    (length / 3).max(1)
}

/// "; did you mean `x`?", or nothing.
pub fn suggestion<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    nearest(name, candidates).map(|near| format!("; did you mean `{near}`?")).unwrap_or_default()
}

/// "write x" for the `nearest` candidate, or else a list to choose from.
pub fn pick_one_of(nearest: Option<&str>, candidates: &[&str]) -> String {
    match (nearest, candidates) {
        (Some(only), _) | (None, &[only]) => format!("write {only}"),
        _ => format!("write one of {}", some_of(candidates)),
    }
}

/// As [`wildcard_match`], and `?` stands for any one character.
pub fn glob_match(pattern: &str, text: &str) -> bool {
    if pattern.contains('?') {
        wildmatch::WildMatch::new(pattern).matches(text)
    } else {
        wildcard_match(pattern, text)
    }
}

/// Whether `text` is `pattern`, in which `*` stands for any run of characters.
pub fn wildcard_match(pattern: &str, text: &str) -> bool {
    // Most calls end here, at the first byte.
    let common =
        pattern.bytes().zip(text.bytes()).take_while(|(own, other)| own == other && *own != b'*').count();
    if pattern.as_bytes().get(common) != Some(&b'*') {
        return common == pattern.len() && common == text.len();
    }
    let (head, tail) = (&pattern[..common], &pattern[common + 1..]);
    let last_star = tail.bytes().rposition(|byte| byte == b'*');
    let (middle, last) = last_star.map_or(("", tail), |at| (&tail[..at], &tail[at + 1..]));
    let between = text.strip_prefix(head).and_then(|rest| rest.strip_suffix(last));
    let skip = |rest: &'_ str, part: &str| rest.find(part).map(|at| at + part.len());
    between.is_some_and(|between| {
        middle.split('*').try_fold(0, |at, part| Some(at + skip(&between[at..], part)?)).is_some()
    })
}

/// A list of strings that may be written as a single one.
#[derive(Clone, Debug, Default)]
pub struct OneOrMany(Vec<String>);

impl OneOrMany {
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn contains(&self, text: &str) -> bool {
        self.iter().any(|own| own == text)
    }
}

impl From<&str> for OneOrMany {
    fn from(text: &str) -> Self {
        Self(vec![text.to_owned()])
    }
}

impl<'de> Deserialize<'de> for OneOrMany {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(OneOrManyVisitor)
    }
}

struct OneOrManyVisitor;

impl<'de> Visitor<'de> for OneOrManyVisitor {
    type Value = OneOrMany;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string or a list of strings")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<OneOrMany, E> {
        Ok(OneOrMany(vec![text.to_owned()]))
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<OneOrMany, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<OneOrMany, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(list)).map(OneOrMany)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_stands_for_any_run() {
        for (pattern, text) in [("a", "a"), ("*", ""), ("a*c", "abbc"), ("*b*d*", "abcde"), ("a*", "a")] {
            assert!(wildcard_match(pattern, text), "{pattern} {text}");
        }
        for (pattern, text) in [("a", "ab"), ("a*a", "a"), ("*b*a*", "ab"), ("*.io", "x.io.com")] {
            assert!(!wildcard_match(pattern, text), "{pattern} {text}");
        }
    }

    #[test]
    fn only_a_near_name_is_suggested() {
        assert_eq!(nearest("exlcude", ["exclude", "rules"]), Some("exclude"));
        assert_eq!(nearest("rul€€€€€€€es", ["exclude", "rules"]), None);
        assert_eq!(nearest("colour", ["exclude", "rules"]), None);
    }
}
