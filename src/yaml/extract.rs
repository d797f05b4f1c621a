//! Copies one part of a document, so that editing an item of a List doesn't cost the whole List.

use super::tree::{Data, MAX_UNINDEXED_ENTRIES, Run, Slot};
use super::{NodeId, Tree};

impl Tree {
    /// A copy of the node `root` and all that it holds or refers to. Every node keeps its id.
    pub fn extract(&self, root: NodeId) -> Self {
        if root == self.root {
            return self.clone();
        }
        let repeats = self.repeats_in(self.node(root).span()).to_vec();
        let repeated = repeats.iter().flatten().flat_map(|(key, value)| [*key, *value]);
        let mut pending: Vec<_> = repeated.chain([root]).collect();
        let mut copy = Self { root, span: self.span, repeats, ..Self::default() };
        while let Some(id) = pending.pop() {
            if !copy.extracted.contains_key(&id) {
                let Slot { data, span } = *self.slot(id);
                let data = copy.adopt(self, data, &mut pending);
                copy.extracted.insert(id, Slot { data, span });
                copy.aliased.extend(self.aliased.binary_search(&id).is_ok().then_some(id));
            }
        }
        copy.aliased.sort_unstable();
        copy
    }

    /// Copies what `data` keeps in the buffers of `whole`, and adds the nodes that it names to `pending`.
    fn adopt(&mut self, whole: &Self, data: Data, pending: &mut Vec<NodeId>) -> Data {
        match data {
            Data::Str(text) => {
                let start = self.strings.len();
                self.strings.push_str(&whole.strings[text.range()]);
                Data::Str(Run::new(start, self.strings.len()))
            }
            Data::Seq(items) => {
                let (items, start) = (&whole.items[items.range()], self.items.len());
                pending.extend(items);
                self.items.extend(items);
                Data::Seq(Run::new(start, self.items.len()))
            }
            Data::Map { entries, by_key } => {
                let (entries, start) = (&whole.entries[entries.range()], self.entries.len());
                let order = self.by_key.len() as u32;
                pending.extend(entries.iter().flat_map(|entry| [entry.key, entry.value]));
                self.entries.extend(entries);
                if entries.len() > MAX_UNINDEXED_ENTRIES {
                    self.by_key.extend(&whole.by_key[by_key as usize..][..entries.len()]);
                }
                Data::Map { entries: Run::new(start, self.entries.len()), by_key: order }
            }
            Data::Alias(target) => {
                pending.push(target);
                data
            }
            Data::Null | Data::Bool(_) | Data::Int(_) | Data::Float(_) => data,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::yaml::parse;

    #[test]
    fn an_item_is_copied_with_what_it_refers_to_and_nothing_else() {
        let wide: String = ('a'..='z').rev().map(|key| format!("{key}: {key}{key}, ")).collect();
        let text = format!(
            "- {{base: &base {{{wide}}}, other: unrelated}}\n\
             - {{same: *base, merged: {{<<: *base, a: own}}, twice: [1], twice: [2, true]}}\n"
        );
        let whole = parse(&text).remove(0).unwrap();
        let item = whole.root().items().nth(1).unwrap();
        let mut copy = whole.extract(item.id());
        assert!(copy.root().same_value(item) && item.same_value(copy.root()));
        assert!(!copy.strings.contains("unrelated"));
        let [[(_, lost), _]] = copy.repeats_in(item.span()) else { panic!("one key is repeated") };
        assert!(copy.node(*lost).same_value(whole.node(*lost)));

        let [merged, twice] = ["merged", "twice"].map(|key| item.get(key).unwrap());
        copy.overwrite(merged.get("a").unwrap().id(), "new");
        copy.remove(item.id(), twice.id());
        assert_eq!(copy.node(merged.id()).get("a").unwrap().as_str(), Some("new"));
        assert_eq!(copy.node(merged.id()).span(), merged.span());
        assert!(copy.root().get("twice").is_none());
    }
}
