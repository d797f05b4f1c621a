//! Signs that something adds nodes to the cluster.

use anyhow::Result;

use super::kubectl::Server;

/// A resource, and the one name to look for. Asking by name lets a role grant no more than that.
const SIGNS: &[(&str, Option<&str>)] = &[
    ("configmaps", Some("cluster-autoscaler-status")),
    ("deployments.apps", Some("cluster-autoscaler")),
    ("nodepools.karpenter.sh", None),
    ("provisioners.karpenter.sh", None),
    ("machineautoscalers.autoscaling.openshift.io", None),
];

/// True if any sign is found. False only if every query succeeded and found none.
pub fn is_installed(server: &Server) -> Result<bool> {
    let mut answer = Ok(false);
    for (resource, name) in SIGNS {
        match server.list(resource, *name) {
            Ok(found) if found.is_empty() => {}
            Ok(_) => return Ok(true),
            Err(error) => answer = answer.and(Err(error)),
        }
    }
    answer
}
