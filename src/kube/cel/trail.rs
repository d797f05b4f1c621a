//! Records which fields an evaluation reads. Evaluation stops once the result is decided, so
//! the last one is to blame.

use std::collections::BTreeSet;
use std::ops::Range;

use super::document::{Address, FieldId, Outline, address};
use super::value::{Key, Value};

pub struct Trail<'a> {
    outline: &'a Outline,
    /// The lists and maps that stand in for fields of the document, as some of their items are left out.
    rebuilt: Vec<(Address, FieldId)>,
    focus: Range<FieldId>,
    /// The last field read. After a loop that no single item decided, it is the loop's list or map.
    pub last: Option<FieldId>,
    /// The last field read within `focus`, whatever the loops' results.
    pub last_in_focus: Option<FieldId>,
    /// The lists and maps that a loop ran over.
    pub ranges: BTreeSet<FieldId>,
}

impl<'a> Trail<'a> {
    pub fn new(outline: &'a Outline, rebuilt: Vec<(Address, FieldId)>, focus: FieldId) -> Self {
        let focus = outline.span(focus);
        Self { outline, rebuilt, focus, last: None, last_in_focus: None, ranges: BTreeSet::new() }
    }

    fn field(&self, value: &Value) -> Option<FieldId> {
        let address = address(value)?;
        self.outline.at(address).or_else(|| self.rebuilt.iter().find(|it| it.0 == address).map(|it| it.1))
    }

    fn record(&mut self, id: Option<FieldId>) {
        self.last = id.or(self.last);
        self.last_in_focus = id.filter(|id| self.focus.contains(id)).or(self.last_in_focus);
    }

    pub fn visit(&mut self, value: &Value) {
        self.record(self.field(value));
    }

    /// `child` lies under `key` in `parent`.
    pub fn enter(&mut self, parent: &Value, key: &Key, child: &Value) {
        self.record(self.field(child).or_else(|| self.outline.child(self.field(parent)?, key)));
    }

    /// Records one iteration. A loop's range may be a field itself, or be put together from
    /// the items of several.
    pub fn iteration(&mut self, range: &Value, key: &Key, item: &Value) {
        self.enter(range, key, item);
        self.ranges.extend(self.field(range).or_else(|| self.outline.list_of(self.field(item)?)));
    }
}
