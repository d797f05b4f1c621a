//! The address of a remote file, repository or chart.

use std::fmt;
use std::sync::LazyLock;

use regex::Regex;

/// Matches `user:password@`. The user is removed too, as it is often a token. A password may hold an
/// unescaped slash, and is then told from a port by not being a number.
static LOGIN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(://)(?:[^/\s]+|[^/\s:@\[]+:\d*[^\d/\s][^\s@]*)@").expect("the pattern is valid")
});

static TOKEN_IN_QUERY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"((?i-u)[?&][\w-]*(?:token|password|secret|key|sig|signature)=)[^&\s'"]+"#)
        .expect("the pattern is valid")
});

/// The scheme, user and host of a repository's address, and then its path.
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)^(?:git::)?((?:https?|ssh)://[^/]+/|[a-z][a-z0-9-]*@[^/:]+[/:]|github\.com[/:])(.+)$")
        .expect("the pattern is valid")
});

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Address {
    File(String),
    Git {
        url: String,
        /// A branch, a tag, a commit or `HEAD`. A range of versions stands for the highest tag in it.
        revision: String,
    },
    Chart {
        /// The URL of a Helm repository, or of a folder of an OCI registry.
        repository: String,
        name: String,
        /// A version, a range or a digest. An empty one is the latest.
        version: String,
    },
}

impl Address {
    pub fn chart(repository: &str, name: &str, version: &str) -> Self {
        Self::Chart {
            repository: repository.trim_end_matches('/').to_owned(),
            name: name.to_owned(),
            version: version.trim().to_owned(),
        }
    }

    /// For a URL that ends in the chart's name.
    pub fn oci_chart(url: &str, version: &str) -> Self {
        let (repository, name) = url.trim_end_matches('/').rsplit_once('/').unwrap_or((url, ""));
        Self::chart(repository, name, version)
    }

    pub fn git(url: &str, revision: &str) -> Self {
        Self::Git {
            url: url.to_owned(),
            revision: if revision.is_empty() { "HEAD" } else { revision }.to_owned(),
        }
    }

    /// A remote base of Kustomize, and the folder that it names.
    pub fn of_base(text: &str) -> Option<(Self, String)> {
        split(text).map(|(url, folder, revision)| (Self::git(&url, &revision), folder))
    }

    /// Whether the address always gives the same content, and so is fetched only once.
    pub fn is_pinned(&self) -> bool {
        match self {
            Self::File(_) => false,
            Self::Git { revision, .. } => {
                exact_version(revision).is_some()
                    || (revision.len() >= 40 && revision.bytes().all(|it| it.is_ascii_hexdigit()))
            }
            Self::Chart { version, .. } => exact_version(version).is_some() || version.contains("sha256:"),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&without_logins(&match self {
            Self::File(url) => url.clone(),
            Self::Git { url, revision } => format!("{url} at {revision}"),
            Self::Chart { repository, name, version } if version.is_empty() => {
                format!("{name} from {repository}")
            }
            Self::Chart { repository, name, version } => format!("{name} {version} from {repository}"),
        }))
    }
}

/// `text` without the logins and query tokens of its URLs, for a message.
pub fn without_logins(text: &str) -> String {
    TOKEN_IN_QUERY.replace_all(&without_users(text), "$1***").into_owned()
}

/// Without the `user:password@` of any URL.
pub fn without_users(text: &str) -> String {
    LOGIN.replace_all(text, "$1").into_owned()
}

/// Whether a git revision may stand for a range of tags. A branch may be named `1.x` too.
pub fn may_be_range(revision: &str) -> bool {
    revision.contains(['*', '^', '~', '<', '>', '=', ' ']) || revision.ends_with(".x")
}

/// `1.2.3` of `v1.2.3`. `None` for a range such as `1.2.x` or `^1.2.3`.
pub fn exact_version(text: &str) -> Option<&str> {
    let version = text.trim_start_matches('v');
    let numbers: Vec<_> = version.split(['-', '+']).next()?.split('.').collect();
    let is_number = |part: &&str| part.parse::<u64>().is_ok();
    (numbers.len() == 3 && numbers.iter().all(is_number) && !version.contains(' ')).then_some(version)
}

/// The repository's URL, the folder in it and the revision.
fn split(address: &str) -> Option<(String, String, String)> {
    let (address, query) = address.split_once('?').unwrap_or((address, ""));
    let parameter = |name: &str| {
        query
            .split('&')
            .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
            .filter(|it| !it.is_empty())
    };
    let revision = percent_encoding::percent_decode_str(
        parameter("ref").or_else(|| parameter("version")).unwrap_or("HEAD"),
    );
    let found = ADDRESS.captures(address)?;
    let (host, path) = (&found[1], &found[2]);
    let segment_end = |from: usize| path[from..].find('/').map_or(path.len(), |at| from + at);
    let end = match (path.find("_git/"), path.find("//"), path.find(".git")) {
        (Some(at), ..) => segment_end(at + "_git/".len()),
        (_, Some(at), _) => at,
        (.., Some(at)) => at + ".git".len(),
        _ => segment_end(path.find('/')? + 1),
    };
    let host = if host.to_ascii_lowercase().starts_with("github.com") { "https://github.com/" } else { host };
    let host =
        host.replace("@github.com/", if host.contains("://") { "@github.com/" } else { "@github.com:" });
    Some((
        format!("{host}{}", &path[..end]),
        path[end..].to_owned(),
        revision.decode_utf8_lossy().into_owned(),
    ))
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_address_is_split_as_kustomize_splits_it() {
        for (address, url, folder, revision) in [
            ("github.com/shop/base/prod?ref=v1%2F2", "https://github.com/shop/base", "/prod", "v1/2"),
            ("https://git.example.com/a/b/c//prod?version=2", "https://git.example.com/a/b/c", "//prod", "2"),
            ("git@git.example.com:shop/base.git/prod", "git@git.example.com:shop/base.git", "/prod", "HEAD"),
            ("git::https://git.example.com/a/_git/b/c", "https://git.example.com/a/_git/b", "/c", "HEAD"),
        ] {
            assert_eq!(super::split(address), Some((url.into(), folder.into(), revision.into())));
        }
        assert_eq!(super::split("https://files.example.com/web.yaml"), None);
    }
}
