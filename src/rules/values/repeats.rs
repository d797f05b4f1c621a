//! Finds what a list says twice.

use foldhash::HashMap;

use crate::manifest::Field;

/// Each field whose text an earlier one has: the text, the nearest earlier field, and the field.
pub fn among<'a>(
    fields: impl Iterator<Item = Field<'a>>,
) -> impl Iterator<Item = (&'a str, Field<'a>, Field<'a>)> {
    let mut seen = HashMap::default();
    fields.filter_map(move |field| {
        let text = field.text().filter(|text| !text.is_empty())?;
        Some((text, seen.insert(text, field)?, field))
    })
}
