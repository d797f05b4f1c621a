//! Ports of the node that a pod holds for as long as it runs.

use crate::kube::workload::Pod;
use crate::manifest::Field;

impl<'a> Pod<'a> {
    /// Each with the field that gives its number. On the host's network, every declared port is one.
    pub fn host_ports(self) -> impl Iterator<Item = (i64, Field<'a>)> {
        let is_on_host = self.is_on_host_network();
        let fields =
            self.ports().map(move |port| if is_on_host { port.number } else { port.entry.get("hostPort") });
        fields.filter_map(|field| Some((field.int().filter(|number| *number > 0)?, field)))
    }
}
