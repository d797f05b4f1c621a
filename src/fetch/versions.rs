//! Which of a repository's versions a version or a range stands for.

use nodejs_semver::{Range, Version};

use super::error::{FetchError, Result};

/// The version of `all` that equals `wanted`, or else the highest in that range.
pub fn choose<'a>(wanted: &str, all: &[&'a str]) -> Result<&'a str> {
    // Helm's ranges are npm's, but for commas and `!=`.
    let terms = wanted.replace(',', " ").replace("!= ", "!=");
    let (barred, terms): (Vec<_>, Vec<_>) = terms.split_whitespace().partition(|it| it.starts_with("!="));
    let barred: Vec<_> = barred.iter().filter_map(|term| Range::parse(&term[2..]).ok()).collect();
    let range = Range::parse(if terms.is_empty() { "*".to_owned() } else { terms.join(" ") }).ok();
    let fits = |version: &Version| {
        range.as_ref().is_some_and(|it| it.satisfies(version))
            && !barred.iter().any(|it| it.satisfies(version))
    };
    let parsed = || all.iter().filter_map(|text| Some((Version::parse(text).ok()?, *text)));
    let highest = || parsed().filter(|(version, _)| fits(version)).max();
    all.iter().copied().find(|text| *text == wanted).or_else(|| Some(highest()?.1)).ok_or_else(|| {
        let latest = parsed().filter(|(version, _)| !version.is_prerelease()).max();
        let hint = latest.map(|(_, text)| format!("; the latest is {text}")).unwrap_or_default();
        FetchError::Missing(format!("its repository has no such version{hint}"))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_range_takes_its_highest_release() {
        let all = ["1.2.0", "v1.10.1", "2.0.0-rc.1", "0.9.0", "nightly"];
        for (wanted, chosen) in [
            ("", "v1.10.1"),
            ("1.10.1", "v1.10.1"),
            ("~1.2", "1.2.0"),
            (">=0.1, <1.0", "0.9.0"),
            ("1.x", "v1.10.1"),
            (">=2.0.0-0", "2.0.0-rc.1"),
            ("nightly", "nightly"),
            (">= 1.0, != 1.10.1", "1.2.0"),
            ("=1.10.1", "v1.10.1"),
        ] {
            assert_eq!(super::choose(wanted, &all).ok(), Some(chosen), "{wanted}");
        }
        for wanted in ["3.x", "1.2.1", "latest", "release-1.x", "^18446744073709551615", "\u{e9}.x"] {
            assert!(super::choose(wanted, &all).is_err(), "{wanted}");
        }
    }
}
