//! How alike two names are.

use crate::kube::links::LONGEST_NAME;

/// Shorter words that differ by a letter are mostly different words: `ca` and `sa`.
const SHORTEST_WORD: usize = 4;

/// Words that say what kind of thing an object is, and not which one.
const OF_KIND: [&str; 26] = [
    "account",
    "claim",
    "cluster",
    "cm",
    "conf",
    "config",
    "configmap",
    "credentials",
    "creds",
    "deploy",
    "deployment",
    "env",
    "hpa",
    "pv",
    "pvc",
    "role",
    "sa",
    "secret",
    "secrets",
    "service",
    "serviceaccount",
    "svc",
    "system",
    "values",
    "vol",
    "volume",
];

/// The words that tell which object a name means.
pub fn words_in(name: &str) -> impl Iterator<Item = &str> {
    name.split(['-', '.', '_', ':']).filter(|word| !word.is_empty() && !OF_KIND.contains(word))
}

/// Each part of `name` that starts and ends at a word's edge.
pub fn runs_of_words(name: &str) -> impl Iterator<Item = &str> {
    const MOST_WORDS: usize = 12;
    let edges = move || name.match_indices(['-', '.', ':']).map(|(at, _)| at).take(MOST_WORDS);
    let starts = [0].into_iter().chain(edges().map(|at| at + 1));
    starts.flat_map(move |start| {
        edges().chain([name.len()]).filter(move |end| *end > start).map(move |end| &name[start..end])
    })
}

/// `name`, and `name` with each letter removed in turn. Two names that are one typo apart share one of these.
pub(super) fn variants(name: &str) -> impl Iterator<Item = String> {
    let without = |(at, letter): (usize, char)| [&name[..at], &name[at + letter.len_utf8()..]].concat();
    let letters =
        name.char_indices().filter(|(_, letter)| name.len() <= LONGEST_NAME && !letter.is_ascii_digit());
    letters.map(without).chain([name.to_owned()])
}

fn digits(name: &str) -> String {
    name.matches(char::is_numeric).collect()
}

/// Whether `written` is `present` with one typo.
pub fn is_typo(written: &str, present: &str) -> bool {
    let letters = |name: &str| name.replace(['-', '_', '.'], "").to_lowercase();
    let mut words = written.split(['-', '.']).zip(present.split(['-', '.']));
    // `west` is no typo for `test`, nor `east` for `last`.
    let is_another_word =
        |one: &str, other: &str| one.len() == SHORTEST_WORD && one.get(1..) == other.get(1..);
    let is_in_long_word = words
        .find(|(one, other)| one != other)
        .is_some_and(|(own, word)| word.len() >= SHORTEST_WORD && !is_another_word(own, word));
    strsim::osa_distance(written, present) == 1
        && digits(written) == digits(present)
        && (is_in_long_word || letters(written) == letters(present))
}

/// Whether one name is the other with words added, as `shop-web` is `shop`.
pub fn resembles(one: &str, other: &str) -> bool {
    let holds = |whole: &str, part: &str| {
        words_in(part).next().is_some() && words_in(part).all(|word| words_in(whole).any(|own| own == word))
    };
    one.len().max(other.len()) <= LONGEST_NAME && (holds(one, other) || holds(other, one))
}

pub fn is_one_word_off(one: &str, other: &str) -> bool {
    let (one, other): (Vec<_>, Vec<_>) = (words_in(one).collect(), words_in(other).collect());
    one.len() == other.len()
        && one.len() > 1
        && one.iter().zip(&other).filter(|(own, theirs)| own != theirs).count() == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_resembles_itself_with_words_added() {
        for (one, other) in [("shop", "shop-web"), ("shop-secret", "shop-env"), ("db-shop", "shop-db")] {
            assert!(resembles(one, other), "{one} {other}");
        }
        for (one, other) in [("shop-ca", "shop-tls"), ("config", "shop-config"), ("shard-1", "shard-2")] {
            assert!(!resembles(one, other), "{one} {other}");
        }
    }

    #[test]
    fn runs_start_and_end_at_the_edges_of_words() {
        assert_eq!(runs_of_words("a-bc.d").collect::<Vec<_>>(), ["a", "a-bc", "a-bc.d", "bc", "bc.d", "d"]);
    }
}
