//! Pairs manifests with objects that were read from a cluster, which belong to no bundle.

use foldhash::{HashMap, HashSet};

use super::slot::{NewKey, Slot};
use crate::manifest::{Bundle, Object};

/// Adds to `pairs` each new object that can mean only one live object, unless a different
/// definition has as good a claim to it.
pub fn pair_the_rest(old: &[Bundle], new: &[Bundle], pairs: &mut HashMap<NewKey, Slot>) {
    let (mut by_name, mut by_namespace) = (HashMap::<_, Vec<_>>::default(), HashMap::<_, Vec<_>>::default());
    for (index, bundle) in old.iter().enumerate() {
        for (position, object) in bundle.objects().iter().enumerate().filter(|(_, it)| it.is_live()) {
            by_name.entry(name(object)).or_default().push((index, position));
            by_namespace.entry((name(object), object.namespace())).or_default().push((index, position));
        }
    }
    if by_name.is_empty() {
        return;
    }
    let taken: HashSet<_> = pairs.values().copied().collect();
    let mut claims: HashMap<Slot, Vec<_>> = HashMap::default();
    for (index, bundle) in new.iter().enumerate() {
        for object in bundle.objects().iter().filter(|object| !pairs.contains_key(&(index, object.key()))) {
            let exact = by_namespace.get(&(name(object), object.namespace()));
            if let Some(&[slot]) = exact.or(by_name.get(&name(object))).map(Vec::as_slice)
                && !object.is_in(old[slot.0].objects()[slot.1].namespace()).is_no()
                && !taken.contains(&slot)
            {
                claims.entry(slot).or_default().push((exact.is_some(), index, object));
            }
        }
    }
    for (slot, mut claims) in claims {
        let any_is_exact = claims.iter().any(|(is_exact, ..)| *is_exact);
        claims.retain(|(is_exact, ..)| *is_exact == any_is_exact);
        if claims.iter().all(|(.., object)| object.node().same_value(claims[0].2.node())) {
            pairs.extend(claims.iter().map(|(_, index, object)| ((*index, object.key()), slot)));
        }
    }
}

fn name(object: &Object) -> (&str, &str, Option<&str>) {
    (object.group(), object.kind(), object.name())
}
