//! Input that is huge, deep or damaged.

use super::{decoded, message, parse, tree};

#[test]
fn nesting_stops_at_512() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert_eq!(decoded(&nested(512)), nested(512));
    for text in [
        nested(513),
        "[".repeat(50_000),
        "- ".repeat(50_000),
        format!("{{\"a\": {}}}", nested(50_000)),
        format!("- &a {}\n- {}*a", nested(300), "- ".repeat(300)),
    ] {
        assert!(message(&text).contains("512 levels"));
    }
}

#[test]
fn alias_bombs_are_refused() {
    let mut doubling = "a0: &a0 x\n".to_owned();
    for level in 1..40 {
        doubling += &format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1);
    }
    let long_string = format!("- &a {}\n{}", "x".repeat(100_000), "- *a\n".repeat(1000));
    for text in [doubling, long_string] {
        assert!(message(&text).contains("100 times"));
    }
}

#[test]
fn a_large_mapping_keeps_its_order_and_its_last_duplicate() {
    let text: String = (0..50_000).map(|n| format!("k{n}: {n}\n")).collect();
    let tree = tree(&(text + "k0: -1"));
    let root = tree.root();
    assert_eq!(root.entries().len(), 50_000);
    assert_eq!(root.entries().next().unwrap().0.as_str(), Some("k1"));
    assert_eq!(root.get("k0").unwrap().as_int(), Some(-1));
    assert!(root.get("k").is_none());
    assert!(root.same_value(root));
}

#[test]
fn many_documents_stay_in_order() {
    for separator in ["\n---\n", ""] {
        let text: String = (0..20_000).map(|n| format!("{{\"k\": {n}}}{separator}")).collect();
        let numbers =
            parse(&text).into_iter().map(|tree| tree.unwrap().root().get("k").unwrap().as_int().unwrap());
        assert!(numbers.eq(0..20_000));
    }
}

#[test]
fn wide_characters_survive_being_read_in_chunks() {
    let value = "é😀中".repeat(10_000);
    assert_eq!(tree(&format!("a: {value}")).root().get("a").unwrap().as_str(), Some(&*value));
}

#[test]
fn random_text_never_panics_and_has_valid_spans() {
    let parts: Vec<_> = "a~é~1~ ~ ~\n~\n~\r~\t~: ~:~- ~?~,~[~]~{~}~\"~'~\\~!~!!~!<~>~|~#~&a ~*a~<<~%~---~...~\u{feff}~\u{85}~{\"a\":1}"
        .split('~')
        .collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..50_000 {
        let text: String = (0..random.usize(1..12)).map(|_| parts[random.usize(..parts.len())]).collect();
        for document in parse(&text) {
            let span = document.as_ref().map_or_else(|error| error.span, |tree| tree.root().span());
            assert!(text.get(span.start..span.end).is_some(), "{text:?}");
            assert!(!document.is_err_and(|error| error.message.contains("cannot read")), "{text:?}");
        }
    }
}
