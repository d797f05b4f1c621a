//! One mistake gives one finding, from the most specific rule.

use std::collections::HashSet;

use super::merge::Sighting;
use crate::finding::Finding;

/// Rules that state in general terms what a rule of `values` may say better, most general last.
const GENERAL: [&str; 5] = ["api-refuses", "invalid-value", "wrong-type", "missing-field", "syntax"];

/// Rules whose finding explains why something else in the same mapping seems to be missing.
const EXPLAINS_ABSENCE: [&str; 2] = ["unknown-field", "wrong-type"];

fn generality(finding: &Finding) -> usize {
    GENERAL.iter().position(|id| *id == finding.rule).map_or(0, |position| position + 1)
}

pub fn keep_most_specific(sightings: &mut Vec<Sighting>) {
    // A repeated key says nothing about the value that it ends up with.
    let is_of_values = |finding: &Finding| {
        finding.rule != "duplicate-key" && crate::rules::named("values").any(|rule| rule.id == finding.rule)
    };
    // A syntax finding has no object, so only the text can tell that it is the same mistake.
    let spots = |sighting: &Sighting| {
        let (location, field) = (&sighting.finding.primary.location, &sighting.finding.occurrences[0].field);
        let in_text = format!("{}:{}", location.source.name(), location.span.start);
        (sighting.object.as_ref().map(|object| (object.key(), field.clone())), in_text)
    };
    let (mut fields, mut texts, mut parents) = (HashSet::new(), HashSet::new(), HashSet::new());
    for sighting in sightings.iter() {
        let (finding, (field, text)) = (&sighting.finding, spots(sighting));
        if is_of_values(finding) || GENERAL[..4].contains(&finding.rule.as_str()) {
            fields.extend(field.clone().map(|field| (field, generality(finding))));
            texts.insert(text);
        }
        if EXPLAINS_ABSENCE.contains(&finding.rule.as_str()) {
            parents
                .extend(field.map(|(object, route)| {
                    (object, route.rsplit_once('.').unwrap_or_default().0.to_owned())
                }));
        }
    }
    sightings.retain(|sighting| match spots(sighting) {
        (None, text) => sighting.finding.rule != "syntax" || !texts.contains(&text),
        (Some(field), _) => {
            let is_explained = sighting.finding.rule == "api-refuses" && parents.contains(&field);
            !is_explained
                && !(0..generality(&sighting.finding)).any(|better| fields.contains(&(field.clone(), better)))
        }
    });
}
