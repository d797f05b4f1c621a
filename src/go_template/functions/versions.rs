//! Sprig's semantic versions, for the forms on which all releases of its library agree.

use std::sync::LazyLock;

use regex::Regex;

use super::super::value::{VERSION, Value};
use super::patterns::Pattern;
use super::{Function, ok, unknown};

pub const TABLE: &[Function] = &[
    Function("semver", "s", |c| {
        let Some(version) = parse(c.text(0)) else { return unknown("this version") };
        let numbers = ["Major", "Minor", "Patch"].into_iter().zip(version.numbers.map(Value::Int64));
        let texts =
            [("Prerelease", version.prerelease), ("Metadata", version.metadata), ("Original", c.text(0))];
        let fields = numbers.chain(texts.map(|(name, text)| (name, text.into())));
        Ok(Value::map(VERSION, fields.map(|(name, value)| (name.into(), value))))
    }),
    Function("semverCompare", "ss", |c| {
        c.budget.spend(c.text(0).len() * 64)?;
        let version = parse(c.text(1)).filter(|_| c.text(0).len() < 256);
        let any =
            |version| c.text(0).split("||").try_fold(false, |any, all| Some(any | satisfies(&version, all)?));
        version.and_then(any).map_or_else(|| unknown("this version or constraint"), ok)
    }),
];

struct Version<'a> {
    numbers: [i64; 3],
    /// How many of the numbers were written.
    given: usize,
    prerelease: &'a str,
    metadata: &'a str,
}

fn parse(text: &str) -> Option<Version<'_>> {
    static FORM: Pattern = LazyLock::new(|| {
        let (number, word) = ("(0|[1-9][0-9]{0,17})", "(?:0|[1-9][0-9]*|[0-9]*[a-zA-Z-][0-9a-zA-Z-]*)");
        let ends = format!(r"(?:-({word}(?:\.{word})*))?(?:\+({word}(?:\.{word})*))?");
        Regex::new(&format!(r"^v?{number}(?:\.{number})?(?:\.{number})?{ends}$"))
    });
    let parts = FORM.as_ref().ok()?.captures(text)?;
    let part = |at| parts.get(at).map_or("", |it| it.as_str());
    let given = (1..4).filter(|at| !part(*at).is_empty()).count();
    let numbers = [1, 2, 3].map(|at| part(at).parse().unwrap_or(0));
    Some(Version { numbers, given, prerelease: part(4), metadata: part(5) })
}

/// Whether the version meets all constraints of one alternative.
fn satisfies(version: &Version, constraints: &str) -> Option<bool> {
    let (mut rest, mut all, mut with_prerelease) = (constraints.trim(), true, None);
    loop {
        let after = rest.trim_start_matches(['<', '>', '=', '!', '~', '^']);
        let (operator, after) = (&rest[..rest.len() - after.len()], after.trim_start());
        let (bound, after) = after.split_at(after.find([' ', ',']).unwrap_or(after.len()));
        let bound = parse(bound.trim_end_matches(".x").trim_end_matches(".*"))?;
        let admits_prerelease = match (bound.prerelease, operator) {
            ("", _) => false,
            ("0", ">=" | "<") => true,
            _ => return None,
        };
        if !version.prerelease.is_empty()
            && *with_prerelease.get_or_insert(admits_prerelease) != admits_prerelease
        {
            return None;
        }
        let order = |count: usize| version.numbers[..count].cmp(&bound.numbers[..count]);
        let holds = match (operator, bound.numbers) {
            (">=", _) => order(3).is_ge(),
            ("<", _) => order(3).is_lt(),
            (_, [0, 0, _]) => return None,
            (">", _) => order(bound.given).is_gt(),
            ("<=", _) => order(bound.given).is_le(),
            ("" | "=", _) => order(bound.given).is_eq(),
            ("!=", _) if bound.given == 3 && version.prerelease.is_empty() => order(3).is_ne(),
            ("~", _) => order(3).is_ge() && order(bound.given.min(2)).is_eq(),
            ("^", [major, ..]) => order(3).is_ge() && order(if major == 0 { 2 } else { 1 }).is_eq(),
            _ => return None,
        };
        all &= holds && (admits_prerelease || version.prerelease.is_empty());
        if after.is_empty() {
            return Some(all);
        }
        rest = after.strip_prefix(',').unwrap_or(after).trim_start();
    }
}
