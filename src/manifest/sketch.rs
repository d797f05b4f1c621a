//! What is known of a text that holds placeholders, such as `registry.example/web:${TAG}`.

use std::sync::LazyLock;

use regex::Regex;

use super::{Answer, holds_marker, is_placeholder, stand_in};
use crate::text::glob_match;

static VARIABLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\$\{[^}]*\}").expect("the pattern is valid"));

/// The stretches that stay whatever is filled in. Anything may come between two of them.
pub struct Sketch<'a>(Vec<&'a str>);

impl<'a> Sketch<'a> {
    /// `text` holds a placeholder.
    pub fn of(text: &'a str) -> Self {
        let is_literal =
            |part: &str| !is_placeholder(part) && !part.contains(['$', '<', '{', '}', '%', '[', '(']);
        let literal = |part: &'a str| if is_literal(part) { part } else { "" };
        let mut parts: Vec<_> = VARIABLE.split(text).map(literal).collect();
        // Where a placeholder of another kind ends is less sure than where it starts.
        let openings = ["$", "{{", "<", stand_in::RELEASE].map(|opening| text.find(opening));
        parts[0] = openings.into_iter().flatten().min().map_or("", |first| literal(&text[..first]));
        if parts[0].is_empty() && holds_marker(text) {
            // A marker stands for no more than its own segment of a path or an image.
            let starts = text.match_indices(['/', ':']).map(|(end, _)| &text[..=end]);
            parts[0] = starts.take_while(|start| is_literal(start)).last().unwrap_or_default();
        }
        if parts.len() == 1 {
            parts.push("");
        }
        Self(parts)
    }

    pub fn start(&self) -> &'a str {
        self.0[0]
    }

    fn end(&self) -> &'a str {
        self.0[self.0.len() - 1]
    }

    /// In characters.
    pub fn least_length(&self) -> usize {
        self.0.iter().map(|part| part.chars().count()).sum()
    }

    pub fn starts_with(&self, start: &str) -> Answer {
        settled(self.start().starts_with(start), start.starts_with(self.start()))
    }

    pub fn ends_with(&self, end: &str) -> Answer {
        settled(self.end().ends_with(end), end.ends_with(self.end()))
    }

    pub fn contains(&self, part: &str) -> Answer {
        settled(self.0.iter().any(|own| own.contains(part)), true)
    }

    pub fn equals(&self, text: &str) -> Answer {
        settled(false, text.strip_prefix(self.start()).is_some_and(|rest| rest.ends_with(self.end())))
    }

    /// Whether it fits a pattern in which `*` stands for any text and `?` for one character.
    pub fn matches_wildcards(&self, pattern: &str) -> Answer {
        let is_wildcard = |character| matches!(character, '*' | '?');
        let (start, end) = (pattern.split(is_wildcard).next(), pattern.rsplit(is_wildcard).next());
        let may_match =
            !self.starts_with(start.unwrap_or_default()).and(self.ends_with(end.unwrap_or_default())).is_no();
        // Only a `*` can take the place of what is unknown, so `?` is not allowed to.
        let does_match = || glob_match(&pattern.replace('?', "\u{1}"), &self.0.join("\0"));
        let starts_to_match = || pattern.ends_with('*') && glob_match(pattern, self.start());
        settled(does_match() || starts_to_match(), may_match)
    }
}

fn settled(surely: bool, possibly: bool) -> Answer {
    if surely { Answer::Yes } else { Answer::from(possibly).and(Answer::Unknown) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_lies_around_a_variable_is_known() {
        let image = Sketch::of("other.example/web:${TAG}-slim");
        assert_eq!(image.starts_with("other.example/"), Answer::Yes);
        assert_eq!(image.starts_with("registry.example/"), Answer::No);
        assert_eq!(image.starts_with("other.example/web:1"), Answer::Unknown);
        assert_eq!(image.ends_with(":latest"), Answer::No);
        assert_eq!(image.contains(":"), Answer::Yes);
        assert_eq!(image.contains("@"), Answer::Unknown);
        assert_eq!(image.equals("other.example/web:1-slim"), Answer::Unknown);
        assert_eq!(image.equals(""), Answer::No);
    }

    #[test]
    fn of_other_placeholders_only_what_comes_before_is_known() {
        for (text, start) in [("web:$TAG-slim", "web:"), ("web:{{ .tag }}", "web:"), ("web:$${TAG}", "web:")]
        {
            assert_eq!((Sketch::of(text).start(), Sketch::of(text).end()), (start, ""), "{text}");
        }
        for text in ["a.example/web:__TAG__", "a.example/web:CHANGE_ME", "a.example/web:v%TAG%"] {
            assert_eq!(Sketch::of(text).start(), "a.example/web:", "{text}");
        }
        for text in ["ENC[data:$x]", "YOUR_REGISTRY/web:${TAG}", "%HOST%/web", "${A:=${B}}"] {
            assert_eq!(Sketch::of(text).least_length(), 0, "{text}");
        }
    }

    #[test]
    fn a_wildcard_takes_the_place_of_a_variable() {
        let matches = |pattern| Sketch::of("other.example/web:${TAG}").matches_wildcards(pattern);
        assert_eq!(["other.example/*", "*:*", "?*"].map(matches), [Answer::Yes; 3]);
        assert_eq!(["*:latest", "other.example/web:?"].map(matches), [Answer::Unknown; 2]);
        assert_eq!(matches("registry.example/*"), Answer::No);
    }
}
