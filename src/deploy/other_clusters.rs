//! Sets aside what goes only to other clusters than the one that was asked for.

use foldhash::HashMap;

use super::graph::Graph;
use crate::manifest::{Bundle, Object};

/// Marks those deployments as outside, so that their failures and mistakes are not reported. `cluster` is a
/// position in the config.
pub fn set_aside(graph: &mut Graph, cluster: usize) {
    let mut built: HashMap<_, Vec<&Bundle>> = HashMap::default();
    graph.bundles.iter().for_each(|it| built.entry((it.name.clone(), it.home.clone())).or_default().push(it));
    for deployment in &mut graph.deployments {
        let key = (deployment.name.clone(), Some(deployment.home.clone()));
        let bundles = match (built.get(&key), &deployment.deployer) {
            (Some(own), _) => own.clone(),
            // A deployer that gave nothing to build goes wherever it is itself deployed.
            (None, Some(deployer)) => graph.bundles.iter().filter(|it| holds(it, deployer)).collect(),
            (None, None) => continue,
        };
        // What no cluster claims may still be meant for this one.
        let is_for_others = |it: &&Bundle| !it.clusters.is_empty() && !it.clusters.contains(&cluster);
        deployment.is_outside |= !bundles.is_empty() && bundles.iter().all(is_for_others);
    }
}

/// Each cluster may have a deployer of this name, so the file has to match too.
fn holds(bundle: &Bundle, deployer: &Object) -> bool {
    let mut definitions = bundle.definitions_of(deployer).map(|position| &bundle.objects()[position]);
    definitions.any(|it| it.written_at().source.path == deployer.written_at().source.path)
}
