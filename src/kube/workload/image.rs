//! A container's image reference, in parts.

use super::Container;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image<'a> {
    /// With its registry, as written.
    pub repository: &'a str,
    pub tag: Option<&'a str>,
    pub digest: Option<&'a str>,
}

impl<'a> Image<'a> {
    pub fn parse(reference: &'a str) -> Self {
        let (name, digest) = reference.split_once('@').map_or((reference, None), |(n, d)| (n, Some(d)));
        // A colon before the last slash belongs to the registry's port.
        match name.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')) {
            Some((repository, tag)) => Self { repository, tag: Some(tag), digest },
            None => Self { repository: name, tag: None, digest },
        }
    }

    /// The repository's last part, which mirrors keep.
    pub fn program(self) -> &'a str {
        self.repository.rsplit('/').next().unwrap_or_default()
    }

    /// The major and minor number that the tag opens with.
    pub fn release(self) -> Option<(u32, u32)> {
        let mut numbers = self.tag?.trim_start_matches('v').split(['.', '-']);
        Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
    }
}

impl<'a> Container<'a> {
    /// `None` if it is unset or holds a placeholder.
    pub fn image(self) -> Option<Image<'a>> {
        self.field.get("image").text().map(Image::parse)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_is_no_tag() {
        let bare = Image::parse("registry.example:5000/mesh/pilot");
        assert_eq!((bare.program(), bare.tag, bare.release()), ("pilot", None, None));
        let full = Image::parse("registry.example:5000/pilot:v1.24.2-slim@sha256:ab");
        assert_eq!(
            (full.program(), full.release(), full.digest),
            ("pilot", Some((1, 24)), Some("sha256:ab"))
        );
    }
}
