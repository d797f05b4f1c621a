//! The parts of URL handling that fetching needs.

use ureq::http::Uri;

/// The scheme, host and port. A login is only for its own origin.
pub fn origin(url: &str) -> Option<(String, String, u16)> {
    let url: Uri = url.parse().ok()?;
    let scheme = url.scheme_str()?.to_ascii_lowercase();
    let port = url.port_u16().unwrap_or(if scheme == "http" { 80 } else { 443 });
    Some((scheme, url.host()?.to_ascii_lowercase(), port))
}

/// The query keeps its `?`.
pub fn split_query(url: &str) -> (&str, &str) {
    url.split_at(url.find('?').unwrap_or(url.len()))
}

/// Whether it has git's short form for ssh, `user@host:path`.
pub fn is_like_scp(url: &str) -> bool {
    let is_name = |text: &str| {
        text.starts_with(char::is_alphanumeric)
            && text.chars().all(|it| it.is_alphanumeric() || "._-".contains(it))
    };
    let login = url.split_once(':').and_then(|(start, _)| start.split_once('@'));
    login.is_some_and(|(user, host)| is_name(user) && is_name(host))
}

/// Where a link leads from the page `base`.
pub fn resolve(base: &str, link: &str) -> String {
    let (path, query) = split_query(link);
    let Some((scheme, rest)) = split_query(base).0.split_once("://").filter(|_| !path.contains("://")) else {
        return link.to_owned();
    };
    if link.starts_with("//") {
        return format!("{scheme}:{link}");
    }
    let (host, page) = rest.split_once('/').unwrap_or((rest, ""));
    let mut names: Vec<_> = if path.starts_with('/') { Vec::new() } else { page.split('/').collect() };
    names.pop();
    for name in path.trim_start_matches('/').split('/') {
        match name {
            "." => {}
            ".." => _ = names.pop(),
            name => names.push(name),
        }
    }
    format!("{scheme}://{host}/{}{query}", names.join("/"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_link_is_resolved_against_its_page() {
        for (link, url) in [
            ("a.tgz", "https://one.example/x/y/a.tgz"),
            ("./../a.tgz?to=https://two.example", "https://one.example/x/a.tgz?to=https://two.example"),
            ("../../../../two.example/a.tgz", "https://one.example/two.example/a.tgz"),
            ("/a.tgz", "https://one.example/a.tgz"),
            ("//two.example/a.tgz", "https://two.example/a.tgz"),
            ("oci://two.example/a:1.0.0", "oci://two.example/a:1.0.0"),
        ] {
            assert_eq!(super::resolve("https://one.example/x/y/index.yaml?a=b/c", link), url);
        }
    }
}
