//! Pods that can't be placed, and rollouts that can't finish.

mod peers_need_unready_dns;
mod pdb_selects_job;
mod pdb_overlap;
mod pdb_blocks_drain;
mod antiaffinity_surge;
mod job_sidecar_never_exits;
mod mesh_blocks_init;
mod no_eligible_node;
mod node_selector_conflict;
mod prestop_exceeds_grace;
mod antiaffinity_misses_self;
mod antiaffinity_surge;
mod hostport_surge;
mod master_role_retired;
mod no_eligible_node;
mod node_selector_conflict;
mod own_selector;
mod replicas_exceed_domains;
mod rwo_rolling_update;
mod spread_selects_nothing;
mod surge;

super::rules! {
    "peers-need-unready-dns" => Bundle(peers_need_unready_dns),
    "pdb-selects-job" => Bundle(pdb_selects_job),
    "pdb-overlap" => Bundle(pdb_overlap),
    "pdb-blocks-drain" => Bundle(pdb_blocks_drain),
    "antiaffinity-surge" => Bundle(antiaffinity_surge),
    "job-sidecar-never-exits" => Bundle(job_sidecar_never_exits),
    "mesh-blocks-init" => Bundle(mesh_blocks_init),
    "antiaffinity-misses-self" => Bundle(antiaffinity_misses_self),
    "antiaffinity-surge" => Bundle(antiaffinity_surge),
    "hostport-surge" => Bundle(hostport_surge),
    "master-role-retired" => Bundle(master_role_retired),
    "no-eligible-node" => Bundle(no_eligible_node),
    "node-selector-conflict" => Bundle(node_selector_conflict),
    "prestop-exceeds-grace" => Bundle(prestop_exceeds_grace),
    "replicas-exceed-domains" => Bundle(replicas_exceed_domains),
    "rwo-rolling-update" => Bundle(rwo_rolling_update),
    "spread-selects-nothing" => Bundle(spread_selects_nothing),
}
