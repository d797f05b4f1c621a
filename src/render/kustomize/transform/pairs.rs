//! `labels`, `commonLabels` and `commonAnnotations`.

use std::sync::LazyLock;

use crate::manifest::Field;
use crate::render::kustomize::accumulator::Accumulator;
use crate::render::kustomize::config::For;
use crate::render::kustomize::fault::{Fault, Result};
use crate::render::kustomize::field_spec::{self, FieldSpec};
use crate::render::kustomize::resource::Resource;
use crate::render::kustomize::setting::{as_text, entry, flag};
use crate::render::kustomize::tables::fields::OWN_LABELS;
use crate::render::value::{Shape, Value};

static ON_OWN_LABELS: LazyLock<Vec<FieldSpec>> = LazyLock::new(|| FieldSpec::of_rows(OWN_LABELS));

/// An item of `labels`.
pub fn add_labels(gathered: &mut Accumulator, item: Field) -> Result {
    let config = &gathered.config;
    let further: [&[_]; 2] = match (flag(item, "includeSelectors"), flag(item, "includeTemplates")) {
        (true, _) => [config.specs(For::CommonLabels), &[]],
        (false, true) => [config.specs(For::TemplateLabels), &ON_OWN_LABELS],
        (false, false) => [&ON_OWN_LABELS, &[]],
    };
    let mut specs = FieldSpec::all_of(entry(item, "fields"));
    for more in [config.specs(For::Labels)].iter().chain(&further) {
        field_spec::merge(&mut specs, more, &item.place())?;
    }
    add(&mut gathered.resources, entry(item, "pairs"), &specs)
}

/// Sets each entry of the mapping `pairs` in each of the mappings that `specs` name.
pub fn add(resources: &mut [Resource], pairs: Field, specs: &[FieldSpec]) -> Result {
    let place = pairs.place();
    let pairs: Vec<_> =
        pairs.entries().map(|(key, it)| (key, Value::string(&as_text(it), it.place()))).collect();
    for resource in resources.iter_mut().filter(|_| !pairs.is_empty()) {
        let pairs: Vec<_> = pairs.iter().map(|(key, value)| (*key, value.aliased())).collect();
        let mut has_replaced = false;
        let mut set = |map: &mut Value| {
            has_replaced |= pairs.iter().any(|(key, _)| map.get(key).is_some());
            pairs.iter().for_each(|(key, value)| map.set(key, value.clone()));
            let fits = map.is_null() || map.shape() == Shape::Map;
            fits.then_some(()).ok_or_else(|| {
                Fault::wrong_shape(map, "what Kustomize adds labels or annotations to", Shape::Map)
            })
        };
        let gvk = resource.gvk();
        for spec in Vec::from_iter(specs.iter().filter(|spec| spec.gvk.selects(gvk))) {
            spec.each(&mut resource.value, Some((Shape::Map, &place)), &mut set)?;
        }
        if has_replaced {
            resource.value.update_aliases();
        }
    }
    Ok(())
}
