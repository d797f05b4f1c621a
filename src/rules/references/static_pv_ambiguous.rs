use foldhash::HashMap;

use crate::finding::Report;
use crate::kube::kinds;
use crate::kube::near_miss::words_in;
use crate::kube::storage::{Claim, StaticVolume, class_field};
use crate::rules::Context;
use crate::text::distinct;

/// How many volumes of a class are compared with each claim.
const MOST_RIVALS: usize = 32;

pub fn check(cx: &Context, report: &mut Report) {
    let (mut by_class, mut by_words) = (HashMap::<_, Vec<_>>::default(), HashMap::<_, Vec<_>>::default());
    for volume in cx.bundle.of_kind(kinds::PERSISTENT_VOLUME).map(StaticVolume) {
        let (Some(class), Some(name)) = (volume.class().text_or(""), volume.0.name()) else { continue };
        if !volume.may_be_reserved() && !volume.0.is_fragment() && !cx.cluster.already_has(volume.0) {
            by_class.entry(class).or_default().push(volume);
            by_words.entry(own_words(name)).or_default().push(volume);
        }
    }
    for claim in cx.bundle.of_kind(kinds::PERSISTENT_VOLUME_CLAIM).map(Claim) {
        let picks_its_own = claim.0.at("spec.volumeName").is_set() || claim.0.at("spec.selector").is_set();
        if picks_its_own || claim.0.is_fragment() || cx.cluster.already_has(claim.0) {
            continue;
        }
        // Only a volume named after the claim shows that it matters which one it gets.
        let words = own_words(claim.0.name().unwrap_or_default());
        let Some(&[meant]) = by_words.get(&words).filter(|_| !words.is_empty()).map(Vec::as_slice) else {
            continue;
        };
        let Some(pool) = class_field(claim.0).text().and_then(|class| by_class.get(class)) else { continue };
        let is_rival = |other: &&StaticVolume| {
            other.0.differs_in_name_from(meant.0)
                && other.may_be_picked_before(meant, claim)
                && !cx.bundle.are_alternatives(other.0, meant.0)
                && !cx.may_be_a_choice(other.0, meant.0)
        };
        let fits = meant.mismatches(claim).next().is_none();
        let Some(rival) = pool.iter().take(MOST_RIVALS).filter(|_| fits).find(is_rival) else { continue };
        let name = meant.0.name().unwrap_or_default();
        report
            .breaks(format!("{} may bind to {} in place of {name}, and see its data", claim.0, rival.0))
            .at(claim.0.at("spec.volumeName"), "this names no volume, and the binder ignores names")
            .also(rival.0.at("spec.capacity.storage"), "this one fits too, and is no larger")
            .only_if(["both volumes are free when the claim is created"])
            .help(format!("add to the claim, before it is first created:\nvolumeName: {name}"));
    }
}

fn own_words(name: &str) -> Vec<&str> {
    distinct(words_in(name))
}
