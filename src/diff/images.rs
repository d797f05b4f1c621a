//! The images that an object gains.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::render::split_image;

/// Describes each new image, with the one that it replaces.
pub fn gained(old: &Value, new: &Value) -> Vec<String> {
    let [before, after] = [old, new].map(|object| {
        let mut images = BTreeSet::new();
        collect(object, &mut images);
        images
    });
    let (lost, gained): (Vec<_>, Vec<_>) =
        (before.difference(&after).collect(), after.difference(&before).collect());
    let describe = |image: &&String| {
        let namesake = lost.iter().find(|old| split_image(old)[0] == split_image(image)[0]);
        match namesake.or(lost.first().filter(|_| lost.len() == 1 && gained.len() == 1)) {
            Some(old) => format!("{old} → {image}"),
            None => format!("{image} is new"),
        }
    };
    gained.iter().map(describe).collect()
}

fn collect(value: &Value, images: &mut BTreeSet<String>) {
    let image = &value["image"];
    images.extend(image.as_str().map(str::to_owned));
    // As in the values of most charts.
    images.extend(
        image["repository"].as_str().zip(image["tag"].as_str()).map(|(name, tag)| format!("{name}:{tag}")),
    );
    let entries = value.as_object().into_iter().flat_map(|entries| entries.values());
    entries.chain(value.as_array().into_iter().flatten()).for_each(|child| collect(child, images));
}
