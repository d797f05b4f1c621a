//! The wildcard patterns of the Go programs that we model.

use globset::{GlobBuilder, GlobMatcher};

/// A pattern that doesn't parse matches nothing, as in those programs.
pub struct Glob(Option<GlobMatcher>);

impl Glob {
    /// `*` stops at a slash, and braces are text: Go's `path.Match`.
    pub fn of_path(pattern: &str) -> Self {
        Self::new(&single_stars(&without_braces(pattern)), true)
    }

    /// `*` goes on over slashes, and braces are text: git's pathspecs.
    pub fn of_pathspec(pattern: &str) -> Self {
        Self::new(&single_stars(&without_braces(pattern)), false)
    }

    /// `*` goes on over slashes, and braces hold alternatives: gobwas/glob with no separator.
    pub fn of_text(pattern: &str) -> Self {
        Self::new(&single_stars(pattern), false)
    }

    /// `*` stops at a slash, `**` stands for any folders, and braces hold alternatives.
    pub fn of_tree(pattern: &str) -> Self {
        Self::new(pattern, true)
    }

    fn new(pattern: &str, stops_at_slash: bool) -> Self {
        let mut builder = GlobBuilder::new(pattern);
        builder.literal_separator(stops_at_slash).backslash_escape(true).empty_alternates(true);
        // A set reports a pattern that is too large, where a single matcher would panic.
        let fits = |glob: &globset::Glob| globset::GlobSet::new([glob]).is_ok();
        Self(builder.build().ok().filter(fits).map(|glob| glob.compile_matcher()))
    }

    pub fn matches(&self, text: &str) -> bool {
        self.0.as_ref().is_some_and(|matcher| matcher.is_match(text))
    }
}

pub fn has_wildcard(text: &str) -> bool {
    text.contains(['*', '?', '[', '{', '\\'])
}

fn without_braces(pattern: &str) -> String {
    pattern.replace('{', "\\{").replace('}', "\\}")
}

fn single_stars(pattern: &str) -> String {
    let mut characters: Vec<_> = pattern.chars().collect();
    characters.dedup_by(|one, other| (*one, *other) == ('*', '*'));
    characters.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::Glob;

    #[test]
    fn the_dialects_differ_in_slashes_and_braces() {
        let dialects = [Glob::of_path, Glob::of_pathspec, Glob::of_text, Glob::of_tree];
        for (pattern, text, expected) in [
            ("apps/*", "apps/web/prod", [false, true, true, false]),
            ("apps/**/a.json", "apps/a.json", [false, false, false, true]),
            ("{a,b}.yaml", "b.yaml", [false, false, true, true]),
            ("[", "[", [false; 4]),
        ] {
            assert_eq!(dialects.map(|of| of(pattern).matches(text)), expected, "{pattern}");
        }
    }
}
