//! The grammars of names, as `k8s.io/apimachinery/pkg/util/validation` has them.

/// The longest DNS label, label value, or name part of a label key.
pub const MAX_LABEL: usize = 63;
/// The longest DNS subdomain or ConfigMap key.
pub const MAX_SUBDOMAIN: usize = 253;
/// The longest name of a container port.
pub const MAX_PORT_NAME: usize = 15;

/// An RFC 1123 label, such as `web-1`.
pub fn is_dns_label(name: &str) -> bool {
    name.len() <= MAX_LABEL && is_dns_word(name)
}

/// An RFC 1123 subdomain, such as `web.example.com`. Only the whole has a limit, not its parts.
pub fn is_dns_subdomain(name: &str) -> bool {
    name.len() <= MAX_SUBDOMAIN && name.split('.').all(is_dns_word)
}

/// A label key, such as `app` or `app.kubernetes.io/name`.
pub fn is_qualified_name(key: &str) -> bool {
    let name = match key.split_once('/') {
        Some((prefix, _)) if !is_dns_subdomain(prefix) => return false,
        Some((_, name)) => name,
        None => key,
    };
    !name.is_empty() && is_label_value(name)
}

/// The value of a label, which may be empty.
pub fn is_label_value(value: &str) -> bool {
    value.is_empty() || (value.len() <= MAX_LABEL && is_word(value, |c| c.is_ascii_alphanumeric(), "-_."))
}

/// An IANA service name, which is what a container port may be called.
pub fn is_port_name(name: &str) -> bool {
    name.len() <= MAX_PORT_NAME
        && is_dns_word(name)
        && !name.contains("--")
        && name.contains(|c: char| c.is_ascii_lowercase())
}

/// A key of a ConfigMap or Secret, which may become a file's name.
pub fn is_config_key(key: &str) -> bool {
    (1..=MAX_SUBDOMAIN).contains(&key.len())
        && key.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        && key != "."
        && !key.starts_with("..")
}

/// A name that can be one step of a URL, which is all that some kinds ask.
pub fn is_path_segment(name: &str) -> bool {
    !matches!(name, "." | "..") && !name.contains(['/', '%'])
}

/// The name that the server checks for a prefix: one letter stands for a final `-` and the character before.
pub fn name_for_prefix(prefix: &str) -> String {
    let mut letters = prefix.chars();
    let is_open = letters.next_back() == Some('-') && letters.next_back().is_some();
    if is_open { format!("{}a", letters.as_str()) } else { prefix.to_owned() }
}

fn is_dns_word(text: &str) -> bool {
    is_word(text, |c| c.is_ascii_lowercase() || c.is_ascii_digit(), "-")
}

/// Whether `text` begins and ends with a `plain` character, with only those and `inner` between.
fn is_word(text: &str, plain: fn(char) -> bool, inner: &str) -> bool {
    text.starts_with(plain) && text.ends_with(plain) && text.chars().all(|c| plain(c) || inner.contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(grammar: fn(&str) -> bool, good: &[&str], bad: &[&str]) {
        good.iter().for_each(|it| assert!(grammar(it), "{it:?}"));
        bad.iter().for_each(|it| assert!(!grammar(it), "{it:?}"));
    }

    #[test]
    fn dns_names() {
        let (longest, too_long) = ("a".repeat(63), "a".repeat(64));
        let bad = ["", "A", "a.b", "a_b", "-a", "a-", "é", &too_long];
        check(is_dns_label, &["a", "1", "a--b", &longest], &bad);
        let bad = ["", "a..b", "a.-b", "a.", &"a".repeat(254)];
        check(is_dns_subdomain, &["a.b", &too_long], &bad);
    }

    #[test]
    fn labels() {
        let bad = ["", "/a", "a/", "A.io/b", "a/b/c", "_a"];
        check(is_qualified_name, &["App", "a.io/B_c.d"], &bad);
        check(is_label_value, &["", "V1.2_b"], &["1+2", "a b", "a-"]);
    }

    #[test]
    fn port_names() {
        let bad = ["", "8080", "80-81", "a--b", "HTTP", "sixteen-letters1"];
        check(is_port_name, &["http", "8080-tcp", "fifteen-letters"], &bad);
    }
}
