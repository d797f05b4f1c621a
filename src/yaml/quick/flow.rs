//! Lists in `[ ]` and mappings in `{ }`.

use super::Reader;
use super::scalars::Context;
use crate::yaml::builder::Collection;

impl Reader<'_> {
    pub(super) fn flow_collection(&mut self) -> Option<()> {
        let (collection, closer) =
            if self.cursor.peek() == b'[' { (Collection::Seq, b']') } else { (Collection::Map, b'}') };
        let bracket = self.cursor.take();
        self.open(collection, bracket)?;
        self.cursor.skip_to_token();
        while self.cursor.peek() != closer {
            if collection == Collection::Map {
                let key = self.scalar(Context::Flow).filter(|_| self.cursor.peek() == b':')?;
                self.add_key(key)?;
                self.skip_indicator();
            }
            self.flow_value()?;
            self.cursor.skip_to_token();
            match self.cursor.peek() {
                b',' => self.skip_indicator(),
                other if other == closer => {}
                _ => return None,
            }
        }
        self.builder.close(Some(self.cursor.take().end)).ok()
    }

    fn flow_value(&mut self) -> Option<()> {
        self.skip_anchor()?;
        match self.cursor.peek() {
            b'[' | b'{' => self.flow_collection(),
            b'*' => self.alias(b" \n,]}"),
            _ => self.scalar(Context::Flow).and_then(|scalar| self.add_value(scalar)),
        }
    }

    fn skip_indicator(&mut self) {
        self.cursor.take();
        self.cursor.skip_to_token();
    }
}
