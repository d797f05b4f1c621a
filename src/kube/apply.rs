//! How a deploy tool updates objects, and in which order it applies them.

use crate::manifest::{Bundle, Object};

/// Whether the tool deletes or replaces the live object, so that nothing of it survives.
pub fn is_replaced(object: &Object) -> bool {
    let sync_options = object.annotation("argocd.argoproj.io/sync-options").raw().unwrap_or_default();
    sync_options.split(',').any(|option| option.trim() == "Replace=true")
        || object.annotation("helm.sh/hook").is_set()
        || object.annotation("argocd.argoproj.io/hook").is_set()
}

/// The objects that are applied after `first` with no wait in between, in kubectl's order.
pub fn applied_after<'a>(first: &'a Object, bundle: &'a Bundle) -> impl Iterator<Item = &'a Object> {
    bundle.objects().iter().skip_while(|object| !object.is_same(first)).skip(1)
}
