//! Guesses what a selector that matches nothing, or a dangling reference, was meant for.

mod names;
mod pods;
mod uses;
mod words;

pub use names::{Candidate, NameMiss, NearNames};
pub use pods::{Evidence, NearMiss, NearMisses};
pub use uses::Uses;
pub use words::{is_one_word_off, is_typo, resembles, runs_of_words, words_in};
