//! Tells a credential that is written out from a setting. Excerpts mask all that it recognises.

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

pub fn is_credential(name: &str, value: &str) -> bool {
    (is_credential_name(name) && is_literal(value))
        || value.contains("PRIVATE KEY-----")
        || has_url_password(value)
}

fn is_credential_name(name: &str) -> bool {
    let letters: String =
        name.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase()).collect();
    ENDINGS.iter().any(|ending| letters.ends_with(ending))
}

fn is_literal(value: &str) -> bool {
    let value = value.trim();
    !value.is_empty()
        && !SWITCHES.iter().any(|switch| value.eq_ignore_ascii_case(switch))
        && !POINTERS.iter().any(|start| value.starts_with(start))
}

/// Only of a value that is one URL, not of a file that has one somewhere.
fn has_url_password(value: &str) -> bool {
    let password = || value.split_once("://")?.1.split('/').next()?.rsplit_once('@')?.0.split_once(':');
    !value.trim().contains(char::is_whitespace)
        && password().is_some_and(|(_, password)| is_literal(password))
}

#[cfg(test)]
mod tests {
    use super::is_credential;

    #[test]
    fn a_credential_is_known_by_its_name_or_its_form() {
        assert!(is_credential("db.Password", "x7"));
        assert!(is_credential("URL", "postgres://app:x7@db/shop"));
        assert!(is_credential("tls", "-----BEGIN EC PRIVATE KEY-----"));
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
