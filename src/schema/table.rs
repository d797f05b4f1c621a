//! The embedded table of built-in types. A type's rows are read when it is first needed.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use crate::kube::Version;

type Blocks = HashMap<&'static str, (&'static str, OnceLock<Vec<Row>>)>;

static TYPES: LazyLock<Blocks> = LazyLock::new(|| blocks(include_str!("../../rules/schemas.tsv")));
static CORRECTIONS: LazyLock<Blocks> =
    LazyLock::new(|| blocks(include_str!("../../rules/schema-corrections.tsv")));

/// A field of a type, or a kind, over the versions in which it is the same.
#[derive(Debug)]
pub struct Row {
    pub name: &'static str,
    /// A type's name or a scalar's, after `[]` for a list or `{}` for a map.
    pub type_name: &'static str,
    pub since: Version,
    pub until: Version,
    pub is_required: bool,
    pub values: Vec<&'static str>,
    pub bounds: (Option<i64>, Option<i64>),
}

fn blocks(text: &'static str) -> Blocks {
    let blocks = text.split("\n=").skip(1).map(|block| block.split_once('\n').unwrap_or((block, "")));
    blocks.map(|(name, rows)| (name, (rows, OnceLock::new()))).collect()
}

impl Row {
    fn parse(line: &'static str, corrections: &'static str) -> Option<Self> {
        let mut cells = line.split('\t');
        let (name, type_name, stated) = (cells.next()?, cells.next()?, cells.next()?);
        let mut version = || Some(Version { minor: cells.next()?.parse().ok()? });
        let corrected = corrections.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('\t'));
        let flag = |prefix| corrected.unwrap_or(stated).split(' ').find_map(|flag| flag.strip_prefix(prefix));
        let bounds = flag("range=").and_then(|range| range.split_once("..")).unwrap_or_default();
        Some(Self {
            name,
            type_name,
            since: version()?,
            until: version()?,
            is_required: flag("required").is_some() && (corrected.is_some() || type_name == "string"),
            values: flag("enum=").map(|values| values.split('|').collect()).unwrap_or_default(),
            bounds: (bounds.0.parse().ok(), bounds.1.parse().ok()),
        })
    }

    pub fn exists_in(&self, version: Version) -> bool {
        (self.since..=self.until).contains(&version)
    }
}

/// The rows of a type in every version. A scalar has none.
pub fn fields(type_name: &str) -> &'static [Row] {
    let Some((text, rows)) = TYPES.get(type_name) else { return &[] };
    let corrections = || CORRECTIONS.get(type_name).map_or("", |(text, _)| text);
    rows.get_or_init(|| text.lines().filter_map(|line| Row::parse(line, corrections())).collect())
}

/// Every kind that any known version serves, each named `apiVersion Kind`.
pub fn kinds() -> &'static [Row] {
    fields("kinds")
}

pub fn kind(api_version: &str, kind: &str) -> Option<&'static Row> {
    static BY_KIND: LazyLock<HashMap<(&str, &str), &Row>> = LazyLock::new(|| {
        kinds().iter().rev().filter_map(|row| Some((row.name.split_once(' ')?, row))).collect()
    });
    let by_kind: &HashMap<(&str, &str), &'static Row> = &BY_KIND;
    by_kind.get(&(api_version, kind)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_covers_the_versions_that_we_claim() {
        let all = &fields("versions")[0];
        assert_eq!((all.since, all.until), (Version::OLDEST, Version::NEWEST));
    }

    #[test]
    fn each_correction_is_of_a_real_field_and_stands_once() {
        let text = include_str!("../../rules/schema-corrections.tsv");
        assert_eq!(text.matches("\n=").count(), CORRECTIONS.len());
        for (type_name, (rows, _)) in &*CORRECTIONS {
            for name in rows.lines().map(|line| line.split('\t').next().unwrap()) {
                assert!(fields(type_name).iter().any(|row| row.name == name), "{type_name}.{name}");
            }
        }
    }
}
