//! What Kubernetes does, modelled once. Rules ask this model; it makes no findings.

pub mod admission;
pub mod allowance;
pub mod apply;
pub mod autoscaler;
pub mod catalogue;
pub mod cel;
pub mod config_data;
pub mod constraints;
pub mod defaults;
pub mod disruption;
pub mod duration;
pub mod edits;
pub mod embedded;
pub mod external_secret;
pub mod features;
pub mod gitops;
pub mod image_fields;
pub mod kinds;
mod labels;
pub mod links;
pub mod list_items;
pub mod monitor;
pub mod name_rules;
pub mod names;
mod namespace_set;
pub mod near_miss;
pub mod network_policy;
pub mod node_ports;
pub mod pod_security;
pub mod policy;
pub mod prometheus;
mod quantity;
pub mod rbac;
pub mod re2;
pub mod reclaim;
pub mod resources;
pub mod routing;
pub mod scheduling;
pub mod service;
mod snapshot;
pub mod storage;
pub mod validation;
mod version;
pub mod workload;

pub use labels::{
    LabelIndex, LabelledObjects, Labels, Lookup, NAMESPACE_NAME, Requirement, Selector, SelectorIndex,
};
pub use namespace_set::NamespaceSet;
pub use quantity::Quantity;
pub use service::Service;
pub use snapshot::SnapshotHeader;
pub use version::Version;
