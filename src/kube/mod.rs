//! What Kubernetes does, modelled once. Rules ask this model; it makes no findings.

pub mod admission;
pub mod allowance;
pub mod apply;
pub mod config_data;
pub mod disruption;
pub mod host_path;
pub mod kinds;
mod label_index;
mod labels;
pub mod links;
pub mod name_rules;
pub mod names;
pub mod near_names;
pub mod pod_security;
pub mod ports;
pub mod producers;
mod quantity;
pub mod rbac;
pub mod resources;
pub mod scheduling;
mod selector;
mod service;
mod snapshot;
pub mod static_volume;
pub mod storage;
pub mod validation;
mod version;
pub mod workload;

pub use label_index::LabelIndex;
pub use labels::{Labels, Lookup};
pub use quantity::Quantity;
pub use selector::{Requirement, Selector};
pub use service::Service;
pub use snapshot::SnapshotHeader;
pub use version::Version;
