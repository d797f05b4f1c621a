//! Tells a credential that is written out from a setting.

use std::sync::LazyLock;

use regex::Regex;

use super::forms;
use crate::text;
use crate::yaml::Span;

/// How names end, without case or punctuation. A bare "secret" mostly names a Secret.
const ENDINGS: [&str; 13] = [
    "password",
    "passwd",
    "passphrase",
    "token",
    "apikey",
    "secretkey",
    "secretaccesskey",
    "privatekey",
    "clientsecret",
    "jwtsecret",
    "sessionsecret",
    "cookiesecret",
    "sharedsecret",
];
const SWITCHES: [&str; 9] = ["true", "false", "yes", "no", "on", "off", "none", "0", "1"];
/// How a path, a variable or a pointer into a secret store begins.
const POINTERS: [&str; 9] = ["/", "./", "$", "<", "{{", "vault:", "ref+", "file:", "arn:"];

/// Last words of a name that mean a password, but also end other words: `DB_PASS`, `bypass`.
const SHORT_WORDS: [&str; 4] = ["pass", "pwd", "pw", "pin"];
/// Endings of names that hold a credential about as often as they name the Secret or key that does.
const DOUBTFUL_ENDINGS: [&str; 7] = ["secret", "key", "auth", "credential", "credentials", "salt", "secrets"];

/// Sure enough to report.
pub fn is_credential(name: &str, value: &str) -> bool {
    (ends_with_any(name, &ENDINGS) && is_literal(value)) || has_the_form_of_one(value)
}

/// A private key, or a URL with a password.
fn has_the_form_of_one(value: &str) -> bool {
    const PRIVATE_KEY: &str = "PRIVATE KEY-----";
    (value.len() >= PRIVATE_KEY.len() && value.contains(PRIVATE_KEY))
        || (value.contains('@') && url_password(value).is_some_and(is_literal))
}

/// Likely enough to mask.
pub fn may_be_secret(name: &str, value: &str) -> bool {
    let value = value.trim();
    let is_opaque = || forms::looks_random(value) && !forms::looks_like_a_name(value) && !is_pointer(value);
    has_the_form_of_one(value)
        || has_a_login(name, value)
        || (names_credential(name) && is_filled_in(value))
        || (name != "key" && ends_with_any(name, &DOUBTFUL_ENDINGS) && is_opaque())
}

/// Where `line` has one in an element of XML, or after a directive of Redis.
pub fn in_other_syntaxes(line: &str) -> impl Iterator<Item = Span> {
    static SETTING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"<([^<>/ ]+)>([^<]+)</|(?:^|\s|-)(?:requirepass|masterauth) +(\S+)")
            .expect("the pattern is valid")
    });
    SETTING.captures_iter(line).filter_map(|found| {
        let (name, value) =
            (found.get(1).map_or("password", |it| it.as_str()), found.get(2).or(found.get(3))?);
        may_be_secret(name, value.as_str()).then(|| Span::new(value.start(), value.end()))
    })
}

pub fn names_credential(name: &str) -> bool {
    let is_last_word = |word: &&str| {
        let (before, last) = name.split_at_checked(name.len().wrapping_sub(word.len())).unwrap_or_default();
        let starts_a_word = !before.ends_with(char::is_alphabetic)
            || (before.ends_with(char::is_lowercase) && last.starts_with(char::is_uppercase));
        last.eq_ignore_ascii_case(word) && starts_a_word
    };
    let last = name.as_bytes().last().map(u8::to_ascii_lowercase);
    let mut words = SHORT_WORDS.iter().filter(|word| word.as_bytes().last() == last.as_ref());
    ends_with_any(name, &ENDINGS) || words.any(is_last_word) || is_misspelt_password(name)
}

/// Findings quote the very lines whose keys are misspelt.
fn is_misspelt_password(name: &str) -> bool {
    let is_near = |length: usize| {
        let ending = name.get(name.len().wrapping_sub(length)..).filter(|it| it.starts_with(['p', 'P']));
        ending.is_some_and(|it| !it.ends_with('s') && text::is_within_one_typo(it, "password"))
    };
    (7..=9).any(is_near)
}

/// Whether `value` is likelier to say where a credential is kept: `secretKey: db-password`.
pub fn may_name_its_place(name: &str, value: &str) -> bool {
    ends_with_any(name, &DOUBTFUL_ENDINGS) && forms::looks_like_a_name(value)
}

/// Whatever the case and the punctuation of `name`.
#[inline]
pub(super) fn ends_with_any<const N: usize>(name: &str, endings: &[&str; N]) -> bool {
    let letters = name.bytes().rev().filter(u8::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase());
    // The last two letters rule out nearly every name.
    let mut rest = letters.clone();
    let last_two = [rest.next(), rest.next()].map(Option::unwrap_or_default);
    endings.iter().any(|ending| {
        matches!(*ending.as_bytes(), [.., second, first] if [first, second] == last_two)
            && letters.clone().take(ending.len()).eq(ending.bytes().rev())
    })
}

pub fn is_literal(value: &str) -> bool {
    let value = value.trim();
    !value.is_empty() && !is_switch(value) && !POINTERS.iter().any(|start| value.starts_with(start))
}

/// Whether it is neither empty, nor a switch, nor a pointer to a value that is kept elsewhere.
pub fn is_filled_in(value: &str) -> bool {
    !value.is_empty() && !is_switch(value) && !is_pointer(value)
}

fn is_switch(value: &str) -> bool {
    SWITCHES.iter().any(|switch| value.eq_ignore_ascii_case(switch))
}

/// A password may itself begin with `$`, `/` or `<`, so the rest must look like a pointer too.
fn is_pointer(value: &str) -> bool {
    match value.split_at_checked(1) {
        Some(("$", rest)) => {
            rest.starts_with(['(', '{']) || rest.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_')
        }
        Some(("/", rest)) => {
            forms::looks_like_a_name(rest) || (rest.contains('/') && !forms::looks_random(rest))
        }
        Some(("<", rest)) => rest.ends_with('>'),
        _ => POINTERS.iter().any(|start| value.starts_with(start)),
    }
}

/// Only of a value that is one URL, not of a file that has one somewhere.
pub fn url_password(value: &str) -> Option<&str> {
    let (scheme, rest) = value.split_once("://")?;
    let (user, password) = rest.split('/').next()?.rsplit_once('@')?.0.split_once(':')?;
    let has_no_gap =
        ![scheme.trim_start(), user, password].iter().any(|part| part.contains(char::is_whitespace));
    (has_no_gap && !value.trim().contains('\n')).then_some(password)
}

/// An address with a login that is not a valid URL: it lacks its scheme, or its password has a slash.
fn has_a_login(name: &str, value: &str) -> bool {
    let login = || {
        let rest = value.split_once("://").map_or(value, |(_, rest)| rest);
        rest.rsplit_once('@')?.0.split_once(':')
    };
    ends_with_any(name, &["url", "uri", "dsn"])
        && login().is_some_and(|(user, password)| !user.contains('/') && is_literal(password))
}

#[cfg(test)]
mod tests {
    use super::{is_credential, may_be_secret};

    #[test]
    fn more_is_masked_than_is_reported() {
        for (name, value) in
            [("DB_PASS", "x7"), ("adminPwd", "x7"), ("password", "$2a$x7"), ("API_SECRET", "Zq81mmWp")]
        {
            assert!(may_be_secret(name, value) && !is_credential(name, value), "{name}={value}");
        }
        for (name, value) in [
            ("bypass", "x7"),
            ("password", "${PW}"),
            ("tlsSecret", "web-tls-5g7h8k9m2c"),
            ("topologyKey", "kubernetes.io/hostname"),
            ("TOKEN", "/run/token"),
        ] {
            assert!(!may_be_secret(name, value), "{name}={value}");
        }
    }

    #[test]
    fn a_credential_is_known_by_its_name_or_its_form() {
        assert!(is_credential("db.Password", "x7"));
        assert!(is_credential("URL", "postgres://app:x7@db/shop"));
        assert!(is_credential("tls", "-----BEGIN EC PRIVATE KEY-----"));
    }

    #[test]
    fn a_login_is_masked_in_a_template_and_without_its_scheme() {
        assert!(may_be_secret("out", "postgres://app:x7@db/{{ .name }}"));
        assert!(may_be_secret("url", "app:x7@git.example/shop"));
        assert!(!may_be_secret("url", "git@git.example:shop/deploy"));
    }

    #[test]
    fn a_setting_or_a_pointer_is_none() {
        for (name, value) in [
            ("TLS_SECRET", "web"),
            ("USE_TOKEN", "True"),
            ("TOKEN", "/run/token"),
            ("PASSWORD", ""),
            ("URL", "postgres://app:$(PW)@db"),
            ("URL", "http://db:80/a@b"),
        ] {
            assert!(!is_credential(name, value), "{name}={value}");
        }
    }
}
