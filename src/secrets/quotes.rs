//! Finds the parts of a message that quote a few given values. Programs quote in part: they cut a
//! value short, escape it, or stop at the character that they couldn't read.

use super::forms;
use crate::yaml::Span;

/// A part that is this long is a quotation, however plain its words.
const LONG: usize = 12;
/// A shorter one counts only if the finding points at it.
const SHORTEST: usize = 4;

/// All texts are in lower case, as a message may suggest a value in another case.
#[derive(Default)]
pub struct Quotes {
    values: Vec<Value>,
    /// The text nearby that is not masked. A plain word that also occurs there is no secret.
    clear: String,
}

struct Value {
    text: String,
    is_pointed_at: bool,
}

impl Quotes {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn clear_text(&self) -> &str {
        &self.clear
    }

    pub fn add(&mut self, value: &str, is_pointed_at: bool) {
        let forms = forms::of(value).into_iter();
        self.values.extend(forms.map(|form| Value { text: form.to_ascii_lowercase(), is_pointed_at }));
    }

    /// Adds the `window` of `text`, less the sorted spans that are `hidden`.
    pub fn add_clear(&mut self, text: &str, window: Span, hidden: &[Span]) {
        let first = hidden.partition_point(|span| span.end <= window.start);
        let hidden = hidden[first..].iter().take_while(|span| span.start < window.end);
        let mut from = window.start;
        for span in hidden.chain([&Span::new(window.end, window.end)]) {
            let open = text.as_bytes().get(from..span.start).unwrap_or_default();
            let start = self.clear.len();
            self.clear.push_str(&String::from_utf8_lossy(open));
            self.clear[start..].make_ascii_lowercase();
            self.clear.push('\n');
            from = span.end;
        }
    }

    /// `is_name` tells the names of objects, which everyone in a cluster sees.
    pub fn spans_in(&self, message: &str, is_name: impl Fn(&str) -> bool) -> Vec<Span> {
        let mut found = Vec::new();
        if self.is_empty() {
            return found;
        }
        let lower = message.to_ascii_lowercase();
        let words: Vec<_> = forms::words(&lower).collect();
        for value in &self.values {
            let mut parts: Vec<_> = shared_parts(&lower, &words, &value.text)
                .filter(|part| self.is_quotation(&lower, *part, value))
                .collect();
            // The whole of it may also stand inside a word, or begin and end with punctuation.
            if value.text.len() >= LONG || forms::looks_random(&value.text) || !parts.is_empty() {
                let whole = lower.match_indices(&value.text).map(|(at, text)| Span::new(at, at + text.len()));
                let is_word = value.text.len() < LONG && value.text.chars().all(char::is_alphanumeric);
                let is_wanted =
                    forms::looks_random(&value.text) || !(is_word || self.clear.contains(&value.text));
                parts.extend(whole.filter(|_| is_wanted));
            }
            found.extend(parts.into_iter().filter(|part| !is_name(part.of(message))));
        }
        found
    }

    fn is_quotation(&self, message: &str, part: Span, value: &Value) -> bool {
        let text = part.of(message);
        let is_most_of_it = 2 * text.len() >= value.text.len();
        if forms::looks_random(text) {
            return true;
        }
        if is_prose(message, part) || forms::is_part_of_a_name(message, part) {
            return false;
        }
        if value.is_pointed_at && text == value.text {
            return true;
        }
        let is_cut_short = message[part.end..].starts_with("...");
        (text.len() >= SHORTEST || (value.is_pointed_at && is_most_of_it))
            && (text.len() >= LONG || is_most_of_it || is_cut_short)
            && !self.clear.contains(text)
    }
}

/// Whether `part` is a short word of the sentence itself. To mask "file" in "no such file" would
/// only tell the reader that it is a secret.
fn is_prose(message: &str, part: Span) -> bool {
    let (before, text) = (&message[..part.start], part.of(message));
    text.len() < 10
        && text.starts_with(char::is_alphabetic)
        && before.strip_suffix(' ').is_some_and(|before| before.ends_with(char::is_alphabetic))
}

/// The longest runs of the `words` of `message` that also stand in `value`.
fn shared_parts(message: &str, words: &[Span], value: &str) -> impl Iterator<Item = Span> {
    let mut rest = words;
    std::iter::from_fn(move || {
        while let Some(first) = rest.first() {
            let up_to = |word: &Span| Span::new(first.start, word.end);
            let shared = rest.iter().take_while(|word| value.contains(up_to(word).of(message))).count();
            let part = shared.checked_sub(1).map(|last| up_to(&rest[last]));
            rest = &rest[shared.max(1)..];
            if part.is_some() {
                return part;
            }
        }
        None
    })
}
