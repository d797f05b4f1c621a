use super::unserved::{self, Unserved};
use crate::finding::Report;
use crate::kube::Version;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let stated = cx.cluster.version();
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
            .help(api.help(stated.unwrap_or(Version::NEWEST)));
    }
}
