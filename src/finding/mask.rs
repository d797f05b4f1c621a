//! The one pass that takes secrets out of every text of an outcome, before any format sees it.

use std::sync::Arc;

use rayon::prelude::*;

use super::{Finding, Outcome};
use crate::secrets::Secrets;

impl Outcome {
    pub fn mask(&mut self, secrets: Secrets) {
        self.findings.par_iter_mut().for_each(|finding| finding.mask(&secrets));
        let mask = secrets.mask([]);
        self.unchecked.iter_mut().for_each(|unchecked| mask.apply(&mut unchecked.reason));
        self.secrets = Arc::new(secrets);
    }
}

impl Finding {
    fn mask(&mut self, secrets: &Secrets) {
        let labels = [&self.primary].into_iter().chain(&self.related);
        let mask =
            secrets.mask(labels.flat_map(|label| [&label.location].into_iter().chain(&label.rendered)));
        let labels = [&mut self.primary].into_iter().chain(&mut self.related).map(|label| &mut label.message);
        let texts = [&mut self.message].into_iter().chain(&mut self.condition).chain(&mut self.help);
        texts.chain(labels).for_each(|text| mask.apply(text));
        if let Some(fix) = &mut self.fix {
            mask.apply(&mut fix.title);
            fix.writes_a_secret = fix.edits.iter().any(|edit| mask.masked(&edit.text).is_some());
        }
        for occurrence in &mut self.occurrences {
            occurrence.masked_field = mask.masked(&occurrence.field);
            occurrence.masked_lasting_field = if occurrence.lasting_field == occurrence.field {
                occurrence.masked_field.clone()
            } else {
                mask.masked(&occurrence.lasting_field)
            };
        }
    }
}
