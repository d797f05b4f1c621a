use super::unserved;
use crate::finding::{Remedy, Report, Severity};
use crate::rules::Context;
use crate::schema::lifecycle::Lifecycle;

pub fn check(cx: &Context, report: &mut Report) {
    let version = cx.cluster.likely_version();
    for object in cx.bundle.objects() {
        let Some(api) = Lifecycle::of(&object.identity().api_version, object.kind()) else { continue };
        let Some(deprecated) = api.deprecated.filter(|deprecated| *deprecated <= version) else { continue };
        if api.is_removed_in(version) || unserved::may_follow_the_cluster(cx, object) {
            continue;
        }
        let end = match api.removed {
            Some(removed) => format!("Kubernetes {removed} will refuse it"),
            None => "no removal is planned".to_owned(),
        };
        report
            .add(Severity::Note, format!("{object} uses a deprecated API ({}); {end}", api.api_version))
            .at(object.at("apiVersion"), format!("deprecated for {} since {deprecated}", api.kind))
            .help(api.help(version))
            // An older cluster may not serve the new API yet.
            .fix(api.drop_in_replacement(version).map(|new| Remedy {
                is_safe: cx.cluster.version().is_some(),
                ..Remedy::write(object.at("apiVersion"), new)
            }));
    }
}
