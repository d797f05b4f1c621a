//! Finds, among many pods or Services, those that may have a port of some name.

use std::sync::Arc;

use foldhash::HashMap;

use super::Port;
use crate::manifest::{Positions, is_placeholder};
use crate::memo::Memo;

/// A name that no port has. Whatever may have a port of this name may have one of any.
pub const ANY_PORT_NAME: &str = "\0";

/// A list this short is quicker to go through than to index.
const FEW: usize = 4;

/// Caches an index by port name for each list. The key `None` holds the items that may have any name.
#[derive(Default)]
pub struct PortNames<'a>(Memo<Positions, Arc<HashMap<Option<&'a str>, Positions>>>);

impl<'a> PortNames<'a> {
    /// The positions of `lists` that may have a port called `name`, and some that don't.
    /// `ports_at` gives the ports at a position, or `None` if it may have any name.
    pub fn candidates<P: Iterator<Item = Port<'a>>>(
        &self,
        lists: Vec<Positions>,
        name: &'a str,
        ports_at: impl Fn(usize) -> Option<P>,
    ) -> impl Iterator<Item = usize> {
        let mut narrowed = Vec::new();
        for list in lists {
            if list.len() <= FEW || is_placeholder(name) {
                narrowed.push(list);
                continue;
            }
            let by_name = self.0.get(list.clone(), || {
                let mut by_name: HashMap<_, Positions> = HashMap::default();
                for position in list.iter().copied() {
                    let names: Vec<_> = match ports_at(position) {
                        Some(ports) => {
                            ports.filter_map(|port| port.entry.get("name").raw()).map(Some).collect()
                        }
                        None => vec![None],
                    };
                    names.into_iter().for_each(|name| by_name.entry(name).or_default().push(position));
                }
                Arc::new(by_name)
            });
            narrowed.extend([Some(name), None].iter().filter_map(|key| by_name.get(key)).cloned());
        }
        Positions::merged(narrowed)
    }
}
