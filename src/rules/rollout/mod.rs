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
mod replicas_exceed_domains;

super::rules! {
    "peers-need-unready-dns" => Bundle(peers_need_unready_dns),
    "pdb-selects-job" => Bundle(pdb_selects_job),
    "pdb-overlap" => Bundle(pdb_overlap),
    "pdb-blocks-drain" => Bundle(pdb_blocks_drain),
    "antiaffinity-surge" => Bundle(antiaffinity_surge),
    "job-sidecar-never-exits" => Bundle(job_sidecar_never_exits),
    "mesh-blocks-init" => Bundle(mesh_blocks_init),
    "no-eligible-node" => Bundle(no_eligible_node),
    "node-selector-conflict" => Bundle(node_selector_conflict),
    "prestop-exceeds-grace" => Bundle(prestop_exceeds_grace),
    "replicas-exceed-domains" => Bundle(replicas_exceed_domains),
}
