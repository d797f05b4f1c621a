//! `--mirror FROM=TO`

use std::path::{Component, Path, PathBuf};
use std::str::FromStr;

use super::error::{FetchError, Result};
use super::url::is_like_scp;
use crate::remote::without_users;

#[derive(Clone, Debug)]
pub struct Mirror {
    from: String,
    to: String,
}

/// Where a URL is read from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Url(String),
    /// Only a mirror, which is the user's own, can lead to this machine's files.
    Local(PathBuf),
}

impl FromStr for Mirror {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let (from, to) = text
            .split_once('=')
            .filter(|(from, to)| !from.is_empty() && !to.is_empty())
            .ok_or("expected FROM=TO")?;
        Ok(Self {
            from: from.trim_end_matches('/').to_owned(),
            to: to.strip_prefix("file://").unwrap_or(to).to_owned(),
        })
    }
}

impl Mirror {
    /// What follows FROM in `url`. FROM must end where a name does, so `a.example` is not `a.example.org`.
    fn rest_of<'a>(&self, url: &'a str) -> Option<&'a str> {
        match url.strip_prefix(&self.from)? {
            "" | ".git" => Some(""),
            rest if rest.starts_with('/') || self.from.ends_with(':') => Some(rest.trim_matches('/')),
            _ => None,
        }
    }

    /// Whether FROM is exactly `url`, and not a folder above it.
    pub fn is_for(&self, url: &str) -> bool {
        self.from == url
    }

    fn lead_to(&self, rest: &str) -> Result<Target> {
        let is_below =
            Path::new(rest).components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
        if !is_below {
            return Err(FetchError::Other("its URL leaves the mirror's folder".to_owned()));
        }
        if !self.to.contains("://") && !is_like_scp(&self.to) {
            return Ok(Target::Local(std::path::absolute(Path::new(&self.to).join(rest))?));
        }
        // With the slash, nothing in `rest` can become a part of the mirror's host.
        let slash =
            if self.to.ends_with('/') || self.to.ends_with(':') && is_like_scp(&self.to) { "" } else { "/" };
        Ok(Target::Url(format!("{}{slash}{rest}", self.to).trim_end_matches('/').to_owned()))
    }
}

/// Where to read `url` from. The mirror with the longest match wins, and isn't given a login that `url`
/// holds.
pub fn target(url: &str, mirrors: &[Mirror]) -> Result<Target> {
    let bare = without_users(url);
    let matching = mirrors.iter().filter_map(|it| Some((it, it.rest_of(&bare).or_else(|| it.rest_of(url))?)));
    match matching.max_by_key(|(mirror, _)| mirror.from.len()) {
        Some((mirror, rest)) => mirror.lead_to(rest),
        None => Ok(Target::Url(url.to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_cannot_choose_the_host_of_its_mirror() {
        let mirrors = [
            "https://a.example=https://me:secret@mirror.example",
            "https://a.example/team/=https://team.example/x",
            "git@b.example:=ssh://git@mirror.example",
            "oci://=oci://mirror.example/all/",
        ]
        .map(|text| text.parse().unwrap());
        for (url, mirrored) in [
            ("https://a.example/x", "https://me:secret@mirror.example/x"),
            ("https://you:own@a.example/x", "https://me:secret@mirror.example/x"),
            ("https://a.example.org/x", "https://a.example.org/x"),
            ("https://a.example@c.example/x", "https://a.example@c.example/x"),
            ("https://a.example/team", "https://team.example/x"),
            ("https://a.example/teams", "https://me:secret@mirror.example/teams"),
            ("git@b.example:.org/x.git", "ssh://git@mirror.example/.org/x.git"),
            ("oci://c.example/x", "oci://mirror.example/all/c.example/x"),
        ] {
            assert_eq!(target(url, &mirrors).ok(), Some(Target::Url(mirrored.to_owned())));
        }
        assert!(target("https://a.example/team/../x", &mirrors).is_err());
    }
}
