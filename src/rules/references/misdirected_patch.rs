use crate::deploy::{Graph, IdleEntry};
use crate::finding::Report;
use crate::render::effect::Match;

pub fn check(graph: &Graph, report: &mut Report) {
    for IdleEntry { effect, .. } in &graph.idle_entries {
        let Match::Wrong { changed, meant, name } = &effect.result else { continue };
        let draft = report
            .breaks(format!("this patch changes {changed}, and {meant} gets none"))
            .at(&effect.entry.location(), "this name decides what is patched")
            .only_if([format!("it is meant for {name}, as its path or its body suggests")])
            .help(format!("write {name}"));
        draft.cause = Some(effect.cause());
    }
}
