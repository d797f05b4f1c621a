//! The parts of a diff in words, for the terminal and for Markdown alike. They are not yet escaped.

use std::collections::BTreeMap;

use crate::diff::{Action, AppliedObject, Change, Diff, Effect, Gap};
use crate::text::{count, distinct, some_of};

/// One line for the places that have the same totals.
pub fn totals(diff: &Diff) -> Vec<String> {
    let mut places: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for total in &diff.totals {
        let counts = [(total.added, "added"), (total.changed, "changed"), (total.removed, "removed")];
        let counts: Vec<_> =
            counts.iter().filter(|it| it.0 > 0).map(|(number, how)| format!("{number} {how}")).collect();
        places.entry(counts.join(", ")).or_default().push(&total.place);
    }
    let line = |(counts, places): (String, Vec<&String>)| {
        format!("{}: {counts}{}", some_of(&places), if places.len() > 1 { " in each" } else { "" })
    };
    let mut lines: Vec<_> = places.into_iter().map(line).collect();
    lines.sort();
    lines
}

/// What to say if no object differs.
pub fn no_change(diff: &Diff) -> Option<&'static str> {
    let words = if diff.not_compared.is_empty() {
        "No object changes."
    } else {
        "Of what could be compared, no object changes."
    };
    diff.changes.is_empty().then_some(words)
}

/// The titled lists of what follows from the change. Each line names at most `most` objects.
pub fn effects(diff: &Diff, most: usize) -> [(&'static str, Vec<String>); 4] {
    let each = |effects: &[Effect], line: fn(&str, String) -> String| {
        effects.iter().map(|it| line(&it.what, objects(&it.objects, most))).collect()
    };
    [
        ("Restarts", each(&diff.restarts, |why, objects| format!("{objects}: {why}"))),
        ("Images", each(&diff.images, |what, objects| format!("{what} in {objects}"))),
        ("Deleted for good", each(&diff.deletions, |what, objects| format!("{objects}, {what}"))),
        ("Rights that grow", each(&diff.rights, |what, objects| format!("{objects} {what}"))),
    ]
}

pub fn gap(gap: &Gap) -> String {
    format!("{}: {}", gap.name, gap.reason)
}

pub fn heading(change: &Change, most: usize) -> String {
    let action = match change.action {
        Action::Added => "Added",
        Action::Changed => "Changed",
        Action::Removed => "Removed",
    };
    let objects = objects(&change.objects, most);
    match &change.fate {
        Some(fate) => format!("{action}: {objects}. {fate}"),
        None if change.action == Action::Changed && change.fields.is_empty() => {
            format!("{action} only in version labels and checksums: {objects}")
        }
        None => format!("{action}: {objects}"),
    }
}

/// The line that counts the changes which aren't listed.
pub fn folded(diff: &Diff) -> Option<String> {
    let fields: usize = diff.changes.iter().map(|change| change.folded).sum();
    let parts = [
        (fields > 0).then(|| format!("{} with a version label or a checksum", count(fields, "field"))),
        (!diff.equivalent.is_empty()).then(|| {
            format!("{} written otherwise and stored the same", count(diff.equivalent.len(), "object"))
        }),
        (!diff.random.is_empty())
            .then(|| format!("values with a random part, not compared, in {}", objects(&diff.random, 4))),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| format!("Folded: {}.", parts.join("; ")))
}

/// Names the objects, grouped by the clusters or bundles that they are in.
fn objects(sites: &[AppliedObject], most: usize) -> String {
    let mut places: BTreeMap<_, Vec<_>> = BTreeMap::new();
    sites.iter().for_each(|site| places.entry(site.object.to_string()).or_default().push(&site.place));
    let more = places.len().saturating_sub(most);
    let mut names: BTreeMap<_, Vec<_>> = BTreeMap::new();
    places
        .into_iter()
        .take(most)
        .for_each(|(name, places)| names.entry(distinct(places)).or_default().push(name));
    let groups: Vec<_> =
        names.iter().map(|(places, names)| format!("{} ({})", names.join(", "), some_of(places))).collect();
    if more > 0 { format!("{} and {more} more", groups.join("; ")) } else { groups.join("; ") }
}
