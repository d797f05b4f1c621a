//! Which nodes a pod may run on, and how many of its kind fit.

mod anti_affinity;
mod default_selector;
mod host_port;
mod node;
mod node_affinity;
mod placement;
mod refusals;
mod spread;
mod taints;

pub use anti_affinity::Term;
pub use default_selector::{DefaultSelector, Plugin};
pub use node::{CONTROL_PLANE, HOSTNAME, MASTER, Node, ROLE_PREFIX, ZONE};
pub use placement::{Demand, Misfit, Placement};
pub use refusals::Refusals;
pub use taints::parse_taint;
