//! The quick reader against libyaml.

use std::path::Path;

use crate::yaml::{assert_readers_agree, pieces};

const COMMON: [&str; 13] = [
    "# c\na: 1 # c\nb:\n  c: [1, 'x', {d: \"é\", \"e\":f}, ]\n\n  g:\nh: {}\n",
    "a:\n- b\n-\n- - c\n  - d: 1\n    e:\n      - on\n-\n  f: ~\ng: -1.5",
    "  a: one\n    - two\n\n    [three]\n  b:\n    four # c\n  1: http://x:80/#y\n  a : :z\n",
    "a: 'it''s \n\n  here'\n\"b c\": \"\\\"\\\\\\n\\u00e9\\U0001F600 \\\n   \\ d\te\n\"\n",
    "a: |\n\n  b\n\n   \tc\n   \n  # d\n \n# c\ne: 1\n",
    "a: >-\n  b\n  c\n\n  d\n   e\n  f\ng: |+ # c\n h\n\n \ni: |2\n    j",
    "- >\n a\n \tb\n c\n- k: |1+\n     l\n\n",
    "a: [\n b c, # c\n[-, -d],\n]\ne: {f: g:h,\n  'i': [j#k]}",
    "a: {b: 1, b: 2}\nyes: null\n'<<x': 0x1F\n",
    "a: &x 1\nb: *x # c\nc: &m # c\n  d: &e\n  f: &l\n  - *e\ng:\n  <<: *m\n  h: *l",
    "- &a\n  b: &c 'd'\n- &e [*c, &f g, {<<: [*a], h: *f}]\n- &i |\n  j\n- &k\n- &l m\n  n\n-\n  *i\n",
    "a: &b\n  c\nd: &e-1_ {f: &g [h]}\ni: &b\n  - &j\n    - *g\n",
    "\u{feff}a:\n  b: 1\n",
];

#[test]
fn common_syntax_is_read_quickly_and_alike() {
    for text in COMMON {
        assert_eq!(assert_readers_agree(text), 1, "{text:?}");
        assert_eq!(assert_readers_agree(&text.replace('\n', "\r\n")), 1, "{text:?} with CRLF");
    }
}

#[test]
fn damaged_text_is_read_alike_or_left_to_libyaml() {
    let parts: Vec<_> = "a~é~1~ ~ ~  ~\n~\n~\n ~\n  ~\r~\r\n~\t~: ~:~- ~-~? ~,~[~]~{~}~\"~'~\\~!~>~|~+~#~ #~&a ~*a~<<~%~...~\u{85}~\u{2028}~~~"
        .split('~')
        .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let rounds = std::env::var("KUBEHAZARD_ROUNDS").map_or(30_000, |rounds| rounds.parse().unwrap());
    let mut taken = 0;
    for _ in 0..rounds {
        let mut text = COMMON[random.usize(..COMMON.len())].to_owned();
        for _ in 0..random.usize(1..5) {
            let start = random.usize(..=text.len());
            let replaced = start..start + random.usize(..4);
            if text.get(replaced.clone()).is_some() {
                text.replace_range(replaced, parts[random.usize(..parts.len())]);
            }
        }
        if random.bool() {
            text = text.replace('\n', "\r\n");
        }
        taken += assert_readers_agree(&text);
    }
    assert!(taken > rounds / 10, "only {taken} were compared");
}

#[test]
fn whole_files_are_read_alike() {
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata");
    let folder = std::env::var_os("KUBEHAZARD_ORACLE_DIR").map_or(own, Into::into);
    let files = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let files = files.filter(|path| path.extension().is_some_and(|it| it == "yaml" || it == "yml"));
    let (mut taken, mut all) = (0, 0);
    for text in files.filter_map(|path| std::fs::read_to_string(path).ok()) {
        taken += assert_readers_agree(&text);
        all += pieces(&text).len();
    }
    println!("{taken} of {all} documents were read quickly");
    assert!(taken > all / 4);
}
