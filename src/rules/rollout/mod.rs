//! Pods that can't be placed, and rollouts that can't finish.

mod antiaffinity_misses_self;
mod antiaffinity_surge;
mod hostport_surge;
mod job_sidecar_never_exits;
mod master_role_retired;
mod mesh_blocks_init;
mod no_eligible_node;
mod node_selector_conflict;
pub(super) mod own_selector;
mod pdb_blocks_drain;
mod pdb_overlap;
mod pdb_selects_job;
mod peers_need_unready_dns;
mod prestop_exceeds_grace;
mod replicas_exceed_domains;
mod rwo_rolling_update;
mod spread_selects_nothing;
mod surge;

super::rules! {
    "antiaffinity-misses-self" => Bundle(antiaffinity_misses_self),
    "antiaffinity-surge" => Bundle(antiaffinity_surge),
    "hostport-surge" => Bundle(hostport_surge),
    "job-sidecar-never-exits" => Bundle(job_sidecar_never_exits),
    "master-role-retired" => Bundle(master_role_retired),
    "mesh-blocks-init" => Bundle(mesh_blocks_init),
    "no-eligible-node" => Bundle(no_eligible_node),
    "node-selector-conflict" => Bundle(node_selector_conflict),
    "pdb-blocks-drain" => Bundle(pdb_blocks_drain),
    "pdb-overlap" => Bundle(pdb_overlap),
    "pdb-selects-job" => Bundle(pdb_selects_job),
    "peers-need-unready-dns" => Bundle(peers_need_unready_dns),
    "prestop-exceeds-grace" => Bundle(prestop_exceeds_grace),
    "replicas-exceed-domains" => Bundle(replicas_exceed_domains),
    "rwo-rolling-update" => Bundle(rwo_rolling_update),
    "spread-selects-nothing" => Bundle(spread_selects_nothing),
}
