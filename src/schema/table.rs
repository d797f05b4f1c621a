//! The embedded table of built-in types. A type's rows are read when it is first needed.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use foldhash::HashMap;

use crate::kube::{Version, features};

static TYPES: LazyLock<HashMap<&str, Type>> = LazyLock::new(|| {
    let blocks = blocks(include_str!("../../rules/schemas.tsv"));
    blocks.map(|(name, text)| (name, Type { name, text, fields: OnceLock::new() })).collect()
});
static CORRECTIONS: LazyLock<HashMap<&str, &str>> =
    LazyLock::new(|| blocks(include_str!("../../rules/schema-corrections.tsv")).collect());

/// A type that has fields, such as `core.v1.Container`.
pub struct Type {
    pub name: &'static str,
    text: &'static str,
    fields: OnceLock<Fields>,
}

struct Fields {
    rows: Vec<Row>,
    by_name: HashMap<&'static str, Range<usize>>,
}

/// A field of a type, or a kind, over the versions in which it is the same.
pub struct Row {
    pub name: &'static str,
    /// A type's name or a scalar's, after `[]` for a list or `{}` for a map.
    pub type_name: &'static str,
    /// The type of the field or of its items, unless that is a scalar.
    pub holds: Option<&'static Type>,
    pub since: Version,
    pub until: Version,
    pub is_required: bool,
    /// Whether some version decodes the field and then discards it.
    pub may_be_dropped: bool,
    pub values: Vec<&'static str>,
    pub bounds: (Option<i64>, Option<i64>),
    /// `keys=a|b`, `set` or `atomic`: how server-side apply merges it.
    pub merge_flag: &'static str,
}

/// The name and the rows of each block, which opens with a line `=NAME`.
fn blocks(text: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let starts = memchr::memmem::find_iter(text.as_bytes(), "\n=");
    let bounds: Vec<_> = starts.chain([text.len()]).collect();
    (1..bounds.len()).map(move |next| {
        let block = &text[bounds[next - 1] + "\n=".len()..bounds[next]];
        block.split_once('\n').unwrap_or((block, ""))
    })
}

impl Type {
    /// `None` for a scalar.
    pub fn named(name: &str) -> Option<&'static Self> {
        // The table has no block for a type without fields.
        static EMPTY: Type = Type { name: "", text: "", fields: OnceLock::new() };
        name.contains('.').then(|| TYPES.get(name).unwrap_or(&EMPTY))
    }

    /// Its fields in every version, sorted by name.
    pub fn rows(&self) -> &[Row] {
        &self.fields().rows
    }

    /// One row for each stretch of versions.
    pub fn rows_of(&self, key: &str) -> &[Row] {
        let Fields { rows, by_name } = self.fields();
        by_name.get(key).map_or(&[], |range| &rows[range.clone()])
    }

    fn fields(&self) -> &Fields {
        self.fields.get_or_init(|| {
            // The server validates every version of a kind alike.
            let stable = self.name.replace(".v2beta2.", ".v2.");
            let corrections = CORRECTIONS.get(stable.as_str()).copied().unwrap_or_default();
            let rows: Vec<_> =
                self.text.lines().filter_map(|line| Row::parse(self.name, line, corrections)).collect();
            let mut by_name = HashMap::default();
            for (at, row) in rows.iter().enumerate() {
                by_name.entry(row.name).or_insert(at..at).end = at + 1;
            }
            Fields { rows, by_name }
        })
    }
}

impl Row {
    fn parse(owner: &str, line: &'static str, corrections: &'static str) -> Option<Self> {
        let mut cells = line.split('\t');
        let (name, type_name, stated) = (cells.next()?, cells.next()?, cells.next()?);
        let mut version = || Some(Version { minor: cells.next()?.parse().ok()? });
        let corrected = corrections.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('\t'));
        let flag = |prefix| corrected.unwrap_or(stated).split(' ').find_map(|flag| flag.strip_prefix(prefix));
        let bounds = flag("range=").and_then(|range| range.split_once("..")).unwrap_or_default();
        Some(Self {
            name,
            type_name,
            holds: Type::named(type_name.trim_start_matches(['[', ']', '{', '}'])),
            since: version()?,
            until: version()?,
            is_required: flag("required").is_some() && (corrected.is_some() || type_name == "string"),
            may_be_dropped: features::may_drop(owner, name),
            values: flag("enum=").map(|values| values.split('|').collect()).unwrap_or_default(),
            merge_flag: stated
                .split(' ')
                .find(|it| it.starts_with("keys=") || ["set", "atomic"].contains(it))
                .unwrap_or_default(),
            bounds: (bounds.0.parse().ok(), bounds.1.parse().ok()),
        })
    }

    pub fn exists_in(&self, version: Version) -> bool {
        (self.since..=self.until).contains(&version)
    }
}

fn fields(type_name: &str) -> &'static [Row] {
    TYPES.get(type_name).map_or(&[], Type::rows)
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
    fn even_a_type_without_fields_is_no_scalar() {
        let subresources = Type::named("apiextensions.v1.CustomResourceSubresources").unwrap();
        assert!(subresources.rows_of("status")[0].holds.unwrap().rows().is_empty());
        assert!(Type::named("string").is_none());
    }

    #[test]
    fn each_correction_is_of_a_real_field_and_stands_once() {
        let text = include_str!("../../rules/schema-corrections.tsv");
        assert_eq!(text.matches("\n=").count(), CORRECTIONS.len());
        for (type_name, rows) in &*CORRECTIONS {
            for name in rows.lines().map(|line| line.split('\t').next().unwrap()) {
                assert!(fields(type_name).iter().any(|row| row.name == name), "{type_name}.{name}");
            }
        }
    }
}
