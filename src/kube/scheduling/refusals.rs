//! Why no node takes a pod, counted as the scheduler counts: each node under its first reason.

use std::collections::BTreeMap;
use std::fmt;

use super::{Misfit, Node, Placement};

pub struct Refusals<'a> {
    /// Largest group first.
    groups: Vec<(String, Vec<&'a Node>)>,
    worst: Option<Misfit<'a>>,
    total: usize,
}

impl<'a> Refusals<'a> {
    pub fn of(placement: &'a Placement, nodes: &'a [Node]) -> Self {
        let mut by_first: BTreeMap<String, (Misfit, Vec<&Node>)> = BTreeMap::new();
        let mut by_any: BTreeMap<String, (Misfit, usize)> = BTreeMap::new();
        let is_named = |node: &&Node| !matches!(placement.misfits(node).next(), Some(Misfit::OtherName));
        let named_exists = nodes.iter().any(|node| is_named(&node));
        for node in nodes {
            for (position, misfit) in placement.misfits(node).enumerate() {
                if position == 0 {
                    by_first.entry(misfit.in_words(0)).or_insert((misfit, Vec::new())).1.push(node);
                }
                // Once a pod names a node, only that node's reasons matter.
                if is_named(&node) || (!named_exists && position == 0) {
                    by_any.entry(misfit.in_words(0)).or_insert((misfit, 0)).1 += 1;
                }
            }
        }
        let groups = by_first.into_values().map(|(misfit, nodes)| (misfit.in_words(nodes.len()), nodes));
        let mut groups: Vec<_> = groups.collect();
        groups.sort_by_key(|(_, nodes)| std::cmp::Reverse(nodes.len()));
        let worst = by_any.into_values().max_by_key(|(misfit, nodes)| (*nodes, !misfit.is_taint()));
        Self { groups, worst: worst.map(|(misfit, _)| misfit), total: nodes.len() }
    }

    /// The reason that rules out the most nodes, whether or not it comes first.
    pub fn worst(&self) -> Option<Misfit<'a>> {
        self.worst
    }

    pub fn groups(&self) -> impl Iterator<Item = (&str, &[&'a Node])> {
        self.groups.iter().map(|(reason, nodes)| (reason.as_str(), nodes.as_slice()))
    }
}

impl fmt::Display for Refusals<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reasons = crate::text::some_of(self.groups().map(|(reason, _)| reason));
        write!(f, "0/{} nodes fit: {reasons}", self.total)
    }
}
