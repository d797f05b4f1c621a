//! Kustomize adds a common label or annotation as one node, wherever an object lacked it. A later
//! change to one of those fields changes them all, selectors included.
//!
//! Such scalars share an `alias`, which holds the text that they last had in common.

use std::sync::Arc;

use super::tree::{Data, Value};

impl Value {
    /// A copy with a new alias: its clones count as one node.
    pub fn aliased(&self) -> Self {
        let mut copy = self.clone();
        if let Data::Scalar(scalar) = &mut copy.data {
            scalar.alias = Some(Arc::new(scalar.text.clone()));
        }
        copy
    }

    /// To be called on an object after a step that may have changed a label or an annotation.
    pub fn update_aliases(&mut self) {
        while let Some((alias, changed)) = self.last_changed() {
            let (alias, new) = (alias.clone(), changed.aliased());
            self.replace_aliases(&alias, &new);
        }
    }

    fn last_changed(&self) -> Option<(&Arc<Arc<str>>, &Self)> {
        match self.as_scalar() {
            Some(scalar) => Some((scalar.alias.as_ref().filter(|text| ***text != scalar.text)?, self)),
            None => self.children().filter_map(Self::last_changed).last(),
        }
    }

    fn replace_aliases(&mut self, alias: &Arc<Arc<str>>, new: &Self) {
        if self.as_scalar().and_then(|it| it.alias.as_ref()).is_some_and(|own| Arc::ptr_eq(own, alias)) {
            return self.clone_from(new);
        }
        self.children_mut().for_each(|child| child.replace_aliases(alias, new));
    }
}
