//! Sprig's regular expressions, where Go's syntax and the `regex` crate's agree.

use std::sync::LazyLock;

use regex::{Regex, RegexBuilder};

use super::super::value::{List, Value, fits};
use super::strings::string_list;
use super::{Call, Function, Result, broken, ok, unknown};

pub const TABLE: &[Function] = &[
    Function("regexMatch", "ss", |c| match compile(c) {
        Err(super::Error::Broken { .. }) => ok(false),
        regex => ok(regex?.is_match(c.text(1))),
    }),
    Function("mustRegexMatch", "ss", |c| ok(compile(c)?.is_match(c.text(1)))),
    Function("regexFind mustRegexFind", "ss", |c| {
        ok(compile(c)?.find(c.text(1)).map_or("", |it| it.as_str()))
    }),
    Function("regexFindAll mustRegexFindAll", "ssi", |c| {
        let list = string_list(compile(c)?.find_iter(c.text(1)).take(limit(c)).map(|it| it.as_str()));
        ok(List { is_nil: list.items.is_empty(), ..list })
    }),
    Function("regexReplaceAll mustRegexReplaceAll", "sss", |c| replace(c, true)),
    Function("regexReplaceAllLiteral mustRegexReplaceAllLiteral", "sss", |c| replace(c, false)),
    Function("regexSplit mustRegexSplit", "ssi", |c| {
        let regex = compile(c)?;
        if limit(c) == 0 || regex.find_iter(c.text(1)).any(|it| it.is_empty()) {
            return unknown("an empty match");
        }
        ok(string_list(regex.splitn(c.text(1), limit(c))))
    }),
    Function("regexQuoteMeta", "s", |c| {
        let escape = |c| r"\.+*?()|[]{}^$".contains(c).then_some('\\').into_iter().chain([c]);
        ok(c.text(0).chars().flat_map(escape).collect::<String>())
    }),
];

/// One of our own patterns, compiled on first use.
pub type Pattern = LazyLock<Result<Regex, regex::Error>>;

pub fn matches(pattern: &Pattern, text: &str) -> bool {
    pattern.as_ref().is_ok_and(|regex| regex.is_match(text))
}

fn limit(call: &Call) -> usize {
    call.count(2).unwrap_or(usize::MAX)
}

fn compile(call: &Call) -> Result<Regex> {
    // The syntax that both share: escapes, classes without nesting, groups, and atoms with one repetition.
    static SHARED: Pattern = LazyLock::new(|| {
        let escape = r"\\[dDwWsSnrt[[:punct:]]&&[^<>]]";
        let class = format!(r"\[\^?({escape}|\[:[a-z]+:\]|[^\\\[\]])+\]");
        let atom =
            format!(r"({escape}|{class}|[^\\\[(*+?{{|^$])(([*+?]|\{{[0-9]{{1,3}}(,[0-9]{{0,3}})?\}})\??)?");
        Regex::new(&format!(r"^({atom}|\\[bBAz]|[|^$]|\((\?([ims]*:|[ims]+\)|P<[a-zA-Z]+>))?)*$"))
    });
    let (pattern, text) = (call.ascii(0)?, call.ascii(1)?);
    // Counted repetitions multiply a pattern's size, and Go refuses a nested product above 1000.
    let counts = pattern.split('{').skip(1).filter_map(|rest| {
        rest.split_once('}')?.0.split(',').filter_map(|count| count.parse::<usize>().ok()).max()
    });
    let copies = counts.fold(1, |product, count| count.max(1).saturating_mul(product));
    if copies > 1000 && pattern.contains("){") {
        return unknown("this pattern");
    }
    // Compiling is slow, and finding all matches can be quadratic in the text.
    let searches = if call.name.ends_with("Match") { 16 } else { text.len() };
    let cost =
        pattern.len().saturating_mul(copies.min(1000)).saturating_mul(text.len()).saturating_mul(searches);
    call.budget.spend((32 << 10) + pattern.len() * 256 + cost / 32)?;
    let is_plain = !pattern.contains(['\\', '[']);
    if is_plain && ["(?=", "(?!", "(?<=", "(?<!"].iter().any(|it| pattern.contains(it)) {
        return broken("Go's regular expressions have no lookahead or lookbehind");
    }
    let has_set_operator = pattern.contains('[') && ["&&", "--", "~~"].iter().any(|it| pattern.contains(it));
    if !matches(&SHARED, pattern) || has_set_operator || text.contains('\x0b') {
        return unknown("this pattern");
    }
    RegexBuilder::new(pattern).size_limit(1 << 20).build().or_else(|_| {
        // Long repetitions of a class fit only without Unicode, which ASCII text doesn't need.
        RegexBuilder::new(pattern)
            .unicode(false)
            .size_limit(1 << 20)
            .build()
            .or_else(|_| unknown("this pattern"))
    })
}

fn replace(call: &Call, expand: bool) -> Result<Value> {
    static AGREED: Pattern = LazyLock::new(|| {
        Regex::new(r"^([^$]|\$\$|\$\{([0-9]|[a-zA-Z]+)\}|\$[1-9a-zA-Z]|\$0([^0-9$]|$)|\$$)*$")
    });
    let (text, new) = (call.text(1), call.text(2));
    if expand && new.contains('$') && !(new.is_ascii() && matches(&AGREED, new)) {
        return unknown("this replacement");
    }
    let (mut out, mut end, references) = (String::new(), 0, new.matches('$').count());
    for captures in compile(call)?.captures_iter(text) {
        let Some(found) = captures.get(0) else { continue };
        call.budget.spend(new.len())?;
        fits(references.saturating_mul(found.len()).saturating_add(out.len()))?;
        out.push_str(&text[end..found.start()]);
        if expand {
            captures.expand(new, &mut out)
        } else {
            out.push_str(new)
        }
        end = found.end();
    }
    ok(out + &text[end..])
}
