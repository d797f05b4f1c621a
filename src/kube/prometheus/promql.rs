//! Whether Prometheus parses an expression.

use std::ops::Range;

use promql_parser::parser::parse;

use super::template::NO_NEWER_FUNCTION;
use super::tokens::{self, Token};
use crate::kube::embedded::TextError;
use crate::manifest::is_placeholder;

/// The library recurses over its tree, so a longer expression is left unread.
const MOST_TOKENS: usize = 1500;

const UNKNOWN_FUNCTION: &str = "unknown function with name '";
const NO_DETAIL: &str = "invalid promql query";

/// The syntax error in `text`. `None` also for what a newer Prometheus, or a program with its
/// own dialect, may parse.
pub fn text_error(text: &str) -> Option<TextError> {
    let tokens = tokens::split(text);
    if tokens.len() > MOST_TOKENS || has_placeholder(text, &tokens) || is_beyond_the_library(&tokens) {
        return None;
    }
    let (words, groups) = match tokens::stand_ins(&tokens).and_then(|words| Ok((words, groups(&tokens)?))) {
        Ok(both) => both,
        Err(text_error) => return Some(text_error),
    };
    let error_in = |range: Range<usize>| parse(&words[range].join(" ")).err();
    let error = error_in(0..words.len())?;
    if let Some(name) = error.strip_prefix(UNKNOWN_FUNCTION).and_then(|rest| rest.strip_suffix('\'')) {
        let offset = tokens.iter().find(|token| token.text == name).map(|token| token.offset);
        let problem = format!("unknown function `{name}`: did you mean `{}`?", meant_function(name)?);
        return Some(TextError::new(problem, offset).only_if(NO_NEWER_FUNCTION));
    }
    // The library gives no position. So blame the first group that fails in the same way on its own.
    let culprit = groups.into_iter().find(|group| error_in(group.clone()).as_ref() == Some(&error));
    let problem = match error.as_str() {
        NO_DETAIL => "an operator, an operand or a comma is missing or out of place",
        // These would quote a stand-in.
        other if other.contains("label matching") || other.starts_with("invalid label matcher") => {
            "a selector takes `name=\"value\"` pairs, with quotes and commas"
        }
        other if other.contains('"') || other.contains("'s") => "a string is out of place, or repeated",
        other => other,
    };
    Some(TextError::new(problem, culprit.map(|group| tokens[group.start].offset)))
}

/// Within a string, a placeholder changes nothing of the syntax, unless it brings quotes of its own.
fn has_placeholder(text: &str, tokens: &[Token]) -> bool {
    let (mut outside, mut from) = (String::new(), 0);
    for string in tokens.iter().filter(|token| token.is_string()) {
        if string.text.matches("{{").count() > string.text.matches("}}").count() {
            return true;
        }
        outside.push_str(&text[from..string.offset]);
        from = string.offset + string.text.len();
    }
    outside.push_str(&text[from..]);
    is_placeholder(&outside) || outside.contains("{%") || outside.contains("[[")
}

fn is_beyond_the_library(tokens: &[Token]) -> bool {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    (0..tokens.len()).any(|at| match text(at).to_ascii_lowercase().as_str() {
        "anchored" | "smoothed" => true,
        // An offset that is calculated.
        "offset" => matches!(
            text(at + if matches!(text(at + 1), "-" | "+") { 2 } else { 1 }),
            "(" | "step" | "range" | "min" | "max" | "min_of" | "max_of"
        ),
        // A filter of LogQL, as Loki's rules may be kept in this kind too.
        before if before == "}" || before.starts_with('[') => {
            (text(at + 1) == "|" && text(at + 2) != "|")
                || (matches!(text(at + 1), "!=" | "!~") && tokens.get(at + 2).is_some_and(Token::is_string))
        }
        _ => false,
    })
}

/// The selectors, calls and parentheses that are expressions of their own, the innermost first.
fn groups(tokens: &[Token]) -> Result<Vec<Range<usize>>, TextError> {
    const BEFORE_LABELS: [&str; 6] = ["by", "without", "on", "ignoring", "group_left", "group_right"];
    const OPERATORS: [&str; 5] = ["and", "or", "unless", "bool", "atan2"];
    let is_among =
        |words: &[&str], at: usize| words.iter().any(|it| tokens[at].text.eq_ignore_ascii_case(it));
    let (mut open, mut found) = (Vec::new(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        let opener = match token.text {
            "(" | "{" | "[" => {
                open.push(at);
                continue;
            }
            ")" => "(",
            "}" => "{",
            "]" => "[",
            _ => continue,
        };
        let Some(start) = open.pop() else {
            return Err(TextError::new(format!("this `{}` closes nothing", token.text), token.offset));
        };
        if tokens[start].text != opener {
            return Err(never_closed(&tokens[start]));
        }
        match start
            .checked_sub(1)
            .filter(|before| tokens[*before].is_word() && !is_among(&OPERATORS, *before))
        {
            Some(word) if is_among(&BEFORE_LABELS, word) => {}
            word => found.push(word.unwrap_or(start)..at + 1),
        }
    }
    open.pop().map_or(Ok(found), |start| Err(never_closed(&tokens[start])))
}

fn never_closed(token: &Token) -> TextError {
    TextError::new(format!("this `{}` is never closed", token.text), token.offset)
}

/// The function that `name` is a typo for: by its case, or by a letter that is swapped, doubled or left
/// out. Any other extra letter is no typo, as newer functions are often named that way.
fn meant_function(name: &str) -> Option<String> {
    let lower = Some(name.to_ascii_lowercase()).filter(|name| (3..40).contains(&name.len()))?;
    let mut candidates = vec![lower.clone()];
    for (before, after) in (0..=lower.len()).filter_map(|at| lower.split_at_checked(at)) {
        candidates.extend(('a'..='z').chain(['_']).map(|letter| format!("{before}{letter}{after}")));
        if let [first, second, ..] = *after.as_bytes() {
            let [first, second] = [first, second].map(char::from);
            let pair = if first == second { first.to_string() } else { format!("{second}{first}") };
            candidates.push(format!("{before}{pair}{}", &after[2..]));
        }
    }
    // The library tells which functions it has only by how it takes a call.
    let is_function = |name: &String| {
        parse(&format!("{name}(x)"))
            .err()
            .is_none_or(|error| error.contains("call to") || error.contains("aggregat"))
    };
    candidates.into_iter().find(is_function)
}
