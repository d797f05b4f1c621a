//! The generators and charts of a root, which make the objects that no file lists.

use crate::discover::kustomization::settings::entry;
use crate::discover::kustomization::{GENERATORS, Kustomization, Use};
use crate::manifest::{Object, Place};

pub struct Makers {
    /// The kind that each generator makes, and its `name`.
    generators: Vec<(&'static str, Place)>,
    /// The `name` of the chart, if nothing else can make an object of another kind.
    sole_chart: Option<Place>,
}

impl Makers {
    pub fn of(members: &[&Kustomization]) -> Self {
        let mut generators = Vec::new();
        for (kind, key) in GENERATORS {
            let entries = members.iter().flat_map(|member| member.list(key));
            generators.extend(entries.map(|generator| (kind, entry(generator, "name").place())));
        }
        let mut outside = members.iter().flat_map(|member| &member.references).filter(|reference| {
            if reference.used_as == Use::Chart { !reference.is_remote } else { reference.is_remote }
        });
        let sole = outside.next().filter(|first| first.used_as == Use::Chart && outside.next().is_none());
        Self { generators, sole_chart: sole.map(|chart| entry(chart.place.field(), "name").place()) }
    }

    /// The only one that can have made `rendered`.
    pub fn maker_of(&self, rendered: &Object) -> Option<&Place> {
        let name = rendered.name()?;
        let unhashed = name.rsplit_once('-').map_or(name, |(start, _)| start);
        let is_named = |place: &Place| place.field().raw().is_some_and(|own| own == name || own == unhashed);
        let of_kind = || self.generators.iter().filter(|(kind, _)| *kind == rendered.kind());
        let mut named = of_kind().map(|(_, place)| place).filter(|place| is_named(place));
        match named.next() {
            Some(only) => named.next().is_none().then_some(only),
            // A prefix or a suffix may hide a generator's name.
            None => self.sole_chart.as_ref().filter(|_| of_kind().next().is_none()),
        }
    }
}
