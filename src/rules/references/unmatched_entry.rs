use crate::deploy::{Graph, IdleEntry};
use crate::finding::{Report, Severity};
use crate::render::effect::{EffectKind, Match};

pub fn check(graph: &Graph, report: &mut Report) {
    for IdleEntry { effect, is_new } in &graph.idle_entries {
        let Match::None(miss) = &effect.result else { continue };
        let (subject, outcome) = match effect.kind {
            EffectKind::Patch => ("this patch", "Kustomize silently drops it"),
            EffectKind::Image => ("this entry of `images`", "the image that is written is deployed"),
            EffectKind::Replacement => ("this target of a replacement", "its value goes nowhere"),
        };
        let message = format!("{subject} matches no {}, so {outcome}", miss.wanted);
        let is_cut_off = *is_new && miss.has_candidates;
        let draft = match &miss.near_miss {
            Some(near) => report
                .breaks(message)
                .at(&near.part.location(), "nothing matches this")
                .also(&near.other.0.location(), &near.other.1)
                .only_if(["it is meant for that one"])
                .help(&near.help),
            None if miss.selects_whole_kinds && !is_cut_off => continue,
            None => report
                .add(if is_cut_off { Severity::Warning } else { Severity::Note }, message)
                .at(&effect.entry.location(), "nothing matches this")
                .only_if(["it is still meant to change something"])
                .help("name what it is for, or delete it"),
        };
        draft.cause = Some(effect.cause());
    }
}
