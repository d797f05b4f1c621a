use super::unserved::{self, Unserved};
use crate::finding::{Remedy, Report};
use crate::kube::Version;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let stated = cx.cluster.version();
    let version = stated.unwrap_or(Version::NEWEST);
    for object in cx.bundle.objects() {
        let Some(Unserved::Removed(api, removed)) = unserved::reason(cx, object) else { continue };
        let condition = (stated.is_none() && removed > Version::OLDEST)
            .then(|| format!("the cluster runs {removed} or later (--kubernetes-version would settle it)"));
        report
            .breaks(format!(
                "{object} will be refused: Kubernetes {removed} removed {} from {}",
                api.kind, api.api_version
            ))
            .at(object.at("apiVersion"), format!("not served since {removed}"))
            .only_if(condition)
            .help(api.help(version))
            .fix(api.drop_in_replacement(version).map(|new| Remedy::write(object.at("apiVersion"), new)));
    }
}
