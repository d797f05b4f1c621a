use crate::finding::Report;
use crate::kube::list_items::{self, Keys};
use crate::kube::validation::Subject;
use crate::manifest::Field;
use crate::rules::{Context, refusal};
use crate::schema::table::Type;
use crate::schema::typed::{self, Typed};
use crate::yaml::Node;

pub fn check(cx: &Context, report: &mut Report) {
    let suspects = typed::objects_with(cx.bundle, |_, value| has_unlike_neighbours(value));
    // The items of a patch are partial by design.
    for object in suspects.filter(|object| !object.is_fragment()) {
        typed::each_field(object, &mut |list| {
            if list.field.node().is_some_and(has_unlike_neighbours)
                && let Some(item_type) = list.type_name.strip_prefix("[]").and_then(Type::named)
            {
                check_list(cx, list, item_type, report);
            }
        });
    }
}

/// Whether two mappings in a row share no key, which is so for the halves of a split item. Few lists have
/// such a pair.
fn has_unlike_neighbours(list: Node) -> bool {
    let lacks = |item: Node, key: Node| key.as_str().is_some_and(|key| item.get(key).is_none());
    let mut pairs = list.items().zip(list.items().skip(1));
    pairs.any(|(one, next)| next.is_map() && next.entries().all(|(key, _)| lacks(one, key)))
}

fn check_list(cx: &Context, list: Typed, item_type: &Type, report: &mut Report) {
    let items: Vec<_> = list.field.items().collect();
    let keys: Vec<Vec<_>> = items.iter().map(|item| item.entries().map(|(key, _)| key).collect()).collect();
    let mut first = 0;
    while first + 1 < items.len() {
        let count = pieces_of_one(item_type, &keys[first..]);
        if count > 1 {
            refused(cx, list.key, &items[first..first + count], report);
        } else if let Some(effect) = list_items::effect_of_halves(item_type.name, &keys[first], &keys[first + 1])
            // A row of items with one key, such as several bare hosts, is written so on purpose.
            && (first == 0 || keys[first - 1] != keys[first])
        {
            report
                .breaks(format!(
                    "a stray dash splits an item of `{}` in {}: {effect}",
                    list.key,
                    list.field.object()
                ))
                .at(items[first + 1], "this starts a new item")
                .also(items[first], "so it doesn't belong to this one")
                .only_if(["one item was meant"])
                .help("replace the dash with a space");
            first += 1;
        }
        first += count;
    }
}

/// How many of the leading items are pieces of one: the server refuses them apart, and accepts them joined.
fn pieces_of_one(item_type: &Type, items: &[Vec<&str>]) -> usize {
    let is_whole = |keys: &Keys| {
        item_type.rows().iter().all(|row| !is_required(item_type, row.name) || keys.contains(&row.name))
            && !list_items::lacks_a_part(item_type.name, |key| keys.contains(&key))
    };
    let (mut joined, mut count) = (Vec::new(), 1);
    for (position, keys) in items.iter().enumerate() {
        let is_new = |key: &&str| !joined.contains(key) && !item_type.rows_of(key).is_empty();
        if keys.is_empty()
            || !keys.iter().all(is_new)
            || (position > 0 && is_whole(&joined) && is_whole(keys))
        {
            break;
        }
        joined.extend(keys);
        if list_items::exclude_each_other(item_type.name, &joined) {
            break;
        }
        if is_whole(&joined) {
            count = position + 1;
        }
    }
    count
}

/// Whether the key is required in every version.
fn is_required(item_type: &Type, key: &str) -> bool {
    item_type.rows_of(key).iter().all(|row| row.is_required)
}

fn refused(cx: &Context, list: &str, pieces: &[Field], report: &mut Report) {
    let object = pieces[0].object();
    let subject = Subject::refused_for(pieces[1], cx.cluster.likely_version().nearest_known());
    let Some(subject) = subject else { return };
    let draft = report
        .breaks(format!("{} will be refused: a stray dash splits an item of `{list}`", subject.of(object)))
        .at(pieces[1], "this starts a new item")
        .also(pieces[0], "so it doesn't belong to this one")
        .also_each(pieces[2..].iter().map(|piece| (piece.place(), "nor does this".to_owned())))
        .only_if(refusal::conditions(cx, pieces[1], subject))
        .help("replace the dash with a space");
    draft.explains = pieces.iter().map(|piece| piece.place()).collect();
}
