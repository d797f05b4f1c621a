//! Remembers the answer to a question that many objects ask alike.

use std::convert::Infallible;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;

/// Threads may share one. A value is cloned for each caller, so a large one belongs in an `Arc`.
pub struct Memo<K, V>(Mutex<HashMap<K, V>>);

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    /// `work` runs without the lock, so it may use the memo too. If two threads race, both get
    /// the value of the first to finish.
    pub fn get(&self, key: K, work: impl FnOnce() -> V) -> V {
        let Ok(value) = self.try_get(key, || Ok::<_, Infallible>(work()));
        value
    }

    /// The value, if it is known already.
    pub fn peek(&self, key: &K) -> Option<V> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get(key).cloned()
    }

    pub fn clear(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// An error is not remembered.
    pub fn try_get<E>(&self, key: K, work: impl FnOnce() -> Result<V, E>) -> Result<V, E> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(value) = known().get(&key) {
            return Ok(value.clone());
        }
        let value = work()?;
        Ok(known().entry(key).or_insert(value).clone())
    }
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

/// A copy starts empty.
impl<K, V> Clone for Memo<K, V> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
