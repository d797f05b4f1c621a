//! Finds the word that a name is a misspelling of, without comparing it with every word.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;
use std::sync::OnceLock;

use foldhash::HashMap;

use crate::text;

/// Up to this many words, comparing one by one is quicker than building a trie.
const FEW: usize = 16;
/// A trie has a node for each letter, so longer words are kept out of it.
const LONGEST_IN_TRIE: usize = 256;

/// Words that many names are looked up in. It gives the answers of [`text::nearest`].
pub struct Dictionary<'a> {
    words: Vec<&'a str>,
    trie: OnceLock<Trie<'a>>,
}

impl<'a> Dictionary<'a> {
    pub fn new(words: impl IntoIterator<Item = &'a str>) -> Self {
        Self { words: words.into_iter().collect(), trie: OnceLock::new() }
    }

    pub fn words(&self) -> &[&'a str] {
        &self.words
    }

    pub fn nearest(&self, name: &str) -> Option<&'a str> {
        if self.words.len() <= FEW {
            return text::nearest(name, self.words.iter().copied());
        }
        let trie = self.trie.get_or_init(|| Trie::of(&self.words));
        text::nearest(name, trie.left_out.iter().copied().chain(trie.nearest(name)))
    }
}

/// The words in lower case. The first node is the root.
struct Trie<'a> {
    nodes: Vec<Node<'a>>,
    left_out: Vec<&'a str>,
    /// Nodes whose subtrees spell the same suffixes share an "ending". This holds the first node of each
    /// ending, children before parents. Words made from a pattern have few endings, however many they are.
    endings: Vec<usize>,
    /// How many children those nodes have.
    edges: usize,
}

struct Node<'a> {
    letter: char,
    children: Vec<usize>,
    /// The word that ends here. Of several that differ only in case, the first in sort order.
    word: Option<&'a str>,
    /// Of the words that end here or below, the first in sort order.
    first: &'a str,
    /// How many more letters those words have, at least and at most.
    rest: (usize, usize),
    /// A [`bit`] for this letter and for each below it.
    letters: u128,
    /// A position in [`Trie::endings`].
    ending: usize,
}

fn bit(letter: char) -> u128 {
    1 << (u32::from(letter) % u128::BITS)
}

impl<'a> Node<'a> {
    fn new(letter: char, first: &'a str) -> Self {
        Self {
            letter,
            children: Vec::new(),
            word: None,
            first,
            rest: (usize::MAX, 0),
            letters: bit(letter),
            ending: 0,
        }
    }

    /// No word at or below this node is nearer to `name`. `row` holds the distance from the node's
    /// prefix to each prefix of `name`. What remains of `name` costs an edit for each letter of
    /// difference in length, and for each letter that none of those words has.
    fn least_distance(&self, name: &[char], row: &[usize]) -> usize {
        let (mut least, mut absent) = (usize::MAX, 0);
        for done in (0..=name.len()).rev() {
            let rest = name.len() - done;
            absent += usize::from(rest > 0 && self.letters & bit(name[done]) == 0);
            let gap = rest.abs_diff(rest.clamp(self.rest.0, self.rest.1));
            least = least.min(row[done] + gap.max(absent));
        }
        least
    }
}

/// A node that the search has reached, with the last two rows of the table of edit distances.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    node: usize,
    row: Rc<[usize]>,
    row_before: Rc<[usize]>,
}

impl<'a> Trie<'a> {
    fn of(words: &[&'a str]) -> Self {
        let (mut words, left_out): (Vec<_>, Vec<_>) =
            words.iter().copied().partition(|word| word.len() <= LONGEST_IN_TRIE);
        words.sort_unstable();
        let root = words.first().map(|first| Node::new('\0', first));
        let mut trie = Self { nodes: root.into_iter().collect(), left_out, endings: Vec::new(), edges: 0 };
        words.into_iter().for_each(|word| trie.add(word));
        let mut endings = HashMap::default();
        for at in (0..trie.nodes.len()).rev() {
            let node = &trie.nodes[at];
            let mut below: Vec<_> = trie.children(node).map(|child| (child.letter, child.ending)).collect();
            below.sort_unstable();
            trie.nodes[at].ending =
                *endings.entry((node.word.is_some(), below)).or_insert_with_key(|(_, below)| {
                    trie.edges += below.len();
                    trie.endings.push(at);
                    trie.endings.len() - 1
                });
        }
        trie
    }

    fn children(&self, node: &Node) -> impl Iterator<Item = &Node<'a>> {
        node.children.iter().map(|child| &self.nodes[*child])
    }

    /// Words must be added in sort order.
    fn add(&mut self, word: &'a str) {
        let (mut path, mut at) = (vec![0], 0);
        for letter in word.to_lowercase().chars() {
            let child = self.nodes[at].children.iter().copied().find(|it| self.nodes[*it].letter == letter);
            at = child.unwrap_or_else(|| {
                let new = self.nodes.len();
                self.nodes.push(Node::new(letter, word));
                self.nodes[at].children.push(new);
                new
            });
            path.push(at);
        }
        self.nodes[at].word.get_or_insert(word);
        let mut letters = 0;
        for (rest, at) in path.into_iter().rev().enumerate() {
            let node = &mut self.nodes[at];
            letters |= bit(node.letter);
            node.letters |= letters;
            node.rest = (node.rest.0.min(rest), node.rest.1.max(rest));
        }
    }

    /// The cheap bound finds a near word in a few steps. Once it has taken as long as working out
    /// the exact distance to every ending would, the search starts again with those.
    fn nearest(&self, name: &str) -> Option<&'a str> {
        self.nodes.first()?;
        let name: Vec<_> = name.to_lowercase().chars().collect();
        let cheap = |visit: &Visit| self.nodes[visit.node].least_distance(&name, &visit.row);
        self.search(&name, self.edges, cheap).or_else(|| self.search_exactly(&name))?
    }

    fn search_exactly(&self, name: &[char]) -> Option<Option<&'a str>> {
        let table = self.distances_to_endings(name);
        self.search(name, usize::MAX, |visit| {
            let node = &self.nodes[visit.node];
            let plain = visit.row.iter().zip(&table[node.ending]).map(|(done, rest)| done + rest);
            let swapped = (0..name.len()).filter(|_| visit.node != 0);
            let swapped =
                swapped.filter_map(|at| Some(visit.row_before[at] + self.by_swap(node, name, at, &table)?));
            plain.chain(swapped).min().unwrap_or_default()
        })
    }

    /// For each ending, its least distance from each suffix of `name`.
    fn distances_to_endings(&self, name: &[char]) -> Vec<Vec<usize>> {
        let mut table: Vec<Vec<usize>> = Vec::with_capacity(self.endings.len());
        for node in self.endings.iter().map(|at| &self.nodes[*at]) {
            let mut row = vec![0; name.len() + 1];
            for at in (0..=name.len()).rev() {
                let ended = if node.word.is_some() { name.len() - at } else { usize::MAX };
                let mut least = row.get(at + 1).map_or(ended, |rest| ended.min(rest + 1));
                for child in self.children(node) {
                    let below = &table[child.ending];
                    let paired = name.get(at).map(|it| below[at + 1] + usize::from(*it != child.letter));
                    let swapped = self.by_swap(child, name, at, &table);
                    least =
                        least.min(below[at] + 1).min(paired.unwrap_or(least)).min(swapped.unwrap_or(least));
                }
                row[at] = least;
            }
            table.push(row);
        }
        table
    }

    /// The distance from `name[at..]` to `node`'s letter and what follows it, if the first edit is a swap.
    fn by_swap(&self, node: &Node, name: &[char], at: usize, table: &[Vec<usize>]) -> Option<usize> {
        name.get(at + 1).filter(|second| **second == node.letter)?;
        let next = self.children(node).find(|child| child.letter == name[at])?;
        Some(1 + table[next.ending][at + 2])
    }

    /// A best-first search: the queue is ordered by the best result that an entry can lead to, so
    /// the first finished word to leave it is the answer. `None` if it needs more than `steps`.
    fn search(
        &self,
        name: &[char],
        mut steps: usize,
        bound: impl Fn(&Visit) -> usize,
    ) -> Option<Option<&'a str>> {
        let most = text::max_typo_distance(name.len());
        let entry = |visit: Visit| {
            let distance = bound(&visit);
            (distance <= most).then(|| Reverse((distance, self.nodes[visit.node].first, Some(visit))))
        };
        let row: Rc<[usize]> = (0..=name.len()).collect();
        let mut queue: BinaryHeap<_> =
            entry(Visit { node: 0, row_before: row.clone(), row }).into_iter().collect();
        while let Some(Reverse((_, word, visit))) = queue.pop() {
            let Some(visit) = visit else { return Some(Some(word)) };
            let (node, distance) = (&self.nodes[visit.node], visit.row[name.len()]);
            steps = steps.checked_sub(node.children.len())?;
            queue.extend(node.word.filter(|_| distance <= most).map(|word| Reverse((distance, word, None))));
            queue.extend(node.children.iter().filter_map(|child| entry(self.step(name, &visit, *child))));
        }
        Some(None)
    }

    /// One more row of the optimal string alignment distance, in which a swap of neighbours is one edit.
    fn step(&self, name: &[char], from: &Visit, child: usize) -> Visit {
        let (letter, above) = (self.nodes[child].letter, &from.row[..]);
        let previous = (from.node != 0).then(|| self.nodes[from.node].letter);
        let mut row = vec![above[0] + 1; above.len()];
        for (at, wanted) in name.iter().enumerate() {
            let mut distance =
                (above[at] + usize::from(*wanted != letter)).min(above[at + 1].min(row[at]) + 1);
            if at > 0 && name[at - 1] == letter && previous == Some(*wanted) {
                distance = distance.min(from.row_before[at - 1] + 1);
            }
            row[at + 1] = distance;
        }
        Visit { node: child, row: row.into(), row_before: from.row.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_comparing_every_word() {
        let mut random = fastrand::Rng::with_seed(3);
        let mut found = 0;
        for round in 0..60 {
            let letters: Vec<_> = ["abA", "abcdeé-", "abcdefghijklmnopá"][round % 3].chars().collect();
            let mut word = || -> String {
                (0..random.usize(..10)).map(|_| letters[random.usize(..letters.len())]).collect()
            };
            let words: Vec<_> = (0..FEW + 20).map(|_| word()).collect();
            let dictionary = Dictionary::new(words.iter().map(String::as_str));
            let trie = Trie::of(dictionary.words());
            let swapped = words.iter().filter(|word| word.chars().count() > 2).map(|word| {
                let mut letters: Vec<_> = word.chars().collect();
                let at = round % (letters.len() - 1);
                letters.swap(at, at + 1);
                letters.into_iter().collect::<String>()
            });
            for name in (0..20).map(|_| word()).chain(swapped) {
                let expected = text::nearest(&name, words.iter().map(String::as_str));
                assert_eq!(dictionary.nearest(&name), expected, "{name} among {words:?}");
                let letters: Vec<_> = name.to_lowercase().chars().collect();
                assert_eq!(trie.search_exactly(&letters), Some(expected), "{name} among {words:?}");
                found += usize::from(expected.is_some());
            }
        }
        assert!(found > 1000, "{found}");
    }

    #[test]
    fn a_word_too_long_for_the_trie_is_still_found() {
        let long = "a".repeat(LONGEST_IN_TRIE + 1);
        let dictionary = Dictionary::new(["short"; FEW].into_iter().chain([long.as_str()]));
        assert_eq!(dictionary.nearest(&long[1..]), Some(long.as_str()));
    }
}
