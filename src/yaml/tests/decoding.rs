//! What kubectl 1.34 makes of each input: `kubectl label --local -f FILE a=b -o json`.

use super::{decoded, message};

fn assert_decodes(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(decoded(text), *expected, "{text:?}");
    }
}

#[test]
fn scalars_have_yaml_1_1_types() {
    assert_decodes(&[
        ("[0644, 0o555, 089]", "[420,365,89]"),
        ("[0x1F, 0b11, 1_000, +1, -0x1, 0X1f]", "[31,3,1000,1,-1,31]"),
        ("[1e3, 12e03, 1.0, 1.10, .5, 5.]", "[1000,12000,1,1.1,0.5,5]"),
        ("[2024-01-02, 2024-01-02T03:04:05Z]", r#"["2024-01-02","2024-01-02T03:04:05Z"]"#),
        ("[12:30, =, 1e999, _1, 0x, +inf, ._5]", r#"["12:30","=","1e999","_1","0x","+inf","._5"]"#),
        ("[on, On, ON, y, Y, yes, True, TRUE]", "[true,true,true,true,true,true,true,true]"),
        ("[n, NO, off]", "[false,false,false]"),
        ("[tRue, oN, nUll, 'on', \"1\"]", r#"["tRue","oN","nUll","on","1"]"#),
        ("- ~\n- null\n- Null\n- NULL\n-", "[null,null,null,null,null]"),
        ("a: .inf", "error"),
        ("a: .nan", "error"),
    ]);
}

#[test]
fn tags() {
    assert_decodes(&[
        ("[!foo 12, !foo {x: 1}, !Ref a, ! 12]", r#"["12",{"x":1},"a","12"]"#),
        ("[!!str 12, !!int \"12\", !!float 1, !!bool 'yes']", r#"["12",12,1,true]"#),
        ("a: !<tag:yaml.org,2002:str> 1", r#"{"a":"1"}"#),
        ("a: !!binary aGk=", r#"{"a":"hi"}"#),
        ("a: !!binary a", "error"),
        ("a: !!int x", "error"),
        ("a: !!int 1.0", "error"),
    ]);
}

#[test]
fn keys_become_strings() {
    assert_decodes(&[
        ("{on: 1, y: 2, n: 3, tRue: 4}", r#"{"true":2,"false":3,"tRue":4}"#),
        ("{0644: a, 0x1F: b, 1e3: c, 1.10: d}", r#"{"420":"a","31":"b","1000":"c","1.1":"d"}"#),
        ("{1e6: a, 0.00001: b, -.inf: c}", r#"{"1e+06":"a","1e-05":"b","-.inf":"c"}"#),
        ("a: {b: 1}\na: {c: 2}", r#"{"a":{"c":2}}"#),
        (r#"{"a": 1, "a": 2}"#, r#"{"a":2}"#),
        ("~: a", "error"),
        ("[a]: b", "error"),
        ("k: {{ .x }}", "error"),
    ]);
}

#[test]
fn merges_and_aliases() {
    assert_decodes(&[
        ("{a: 1, <<: {a: 2}}", r#"{"a":2}"#),
        ("{<<: {a: {b: 1}}, a: {c: 2}}", r#"{"a":{"c":2}}"#),
        ("[&a {k: 1}, &b {k: 2}, {<<: [*a, *b]}]", r#"[{"k":1},{"k":2},{"k":1}]"#),
        ("{<<: {k: 1}, <<: {k: 2}}", r#"{"k":2}"#),
        ("'<<': {k: 1}", r#"{"<<":{"k":1}}"#),
        ("<<: 1", "error"),
        ("[&s [{a: 1}], {<<: *s}]", "error"),
        ("[&a 1, &a 2, *a]", "[1,2,2]"),
        ("[&a [&a 1], *a]", "[[1],1]"),
        ("k: &a b\n*a: c", r#"{"k":"b","b":"c"}"#),
        ("k: &a 1\n---\nk: *a", r#"{"k":1} error"#),
        ("k: &a [*a]", "error"),
    ]);
}

#[test]
fn documents() {
    assert_decodes(&[
        ("", ""),
        ("---\n# comment\n---\nnull\n---\n", ""),
        ("a: 1\n--- # comment\nb: 2\n---#c\nc: 3", r#"{"a":1} {"b":2} {"c":3}"#),
        ("a: |\n  ---\n", r#"{"a":"---\n"}"#),
        ("--- {a: 1}", "error"),
        ("--- !!map\na: 1", "error"),
        ("a: 1\n----\nb: 2", "error"),
        ("%YAML 1.1\n---\na: 1", r#"error {"a":1}"#),
        ("a: 1\n...\n---\nb: 2", r#"{"a":1} {"b":2}"#),
        ("a: 1\n...\nb: 2", r#"{"a":1}"#),
        ("a: 1\n...\n]] junk", r#"{"a":1}"#),
        ("  a: 1\njunk: 2", r#"{"a":1}"#),
        ("a: [\n---\nb: 2", r#"error {"b":2}"#),
        ("\u{feff}a: 1\nb: 2\n---\n\u{feff}c: 3\nd: 4", r#"{"a":1,"b":2} {"c":3,"d":4}"#),
        ("a: |\r\n  b\r\n---\r\nc: 1\r\n", r#"{"a":"b\n"} {"c":1}"#),
        ("a: |\n  b", r#"{"a":"b\n"}"#),
    ]);
}

#[test]
fn json() {
    assert_decodes(&[
        ("{\"a\":1}{\"b\":2}\n{\"c\":3}\n", r#"{"a":1} {"b":2} {"c":3}"#),
        ("{\"a\":1}\n---\n{\"b\":2}", r#"{"a":1} {"b":2}"#),
        ("{\"a\":1}\n# comment", r#"{"a":1}"#),
        (
            "{\n\t\"a\": [1e3, -1.5, true, false, null, \"on\"]\n}",
            r#"{"a":[1000,-1.5,true,false,null,"on"]}"#,
        ),
        (r#"{"a": "\/\ud83d\ude00\ud83d\n\"\\"}"#, "{\"a\":\"/😀\u{fffd}\\n\\\"\\\\\"}"),
        (r#"{"<<": {"a": 1}}"#, r#"{"<<":{"a":1}}"#),
        (r#"{"a": 1,}"#, r#"{"a":1}"#),
        (r#"{"a": 1e999}"#, "error"),
        (r#"{"a": 1"#, "error"),
    ]);
}

#[test]
fn accepts_what_yaml_1_2_refuses() {
    assert_decodes(&[
        ("a:\n  b: [\n    1\n  ]", r#"{"a":{"b":[1]}}"#),
        ("a:\n  b: [\n1\n]", r#"{"a":{"b":[1]}}"#),
        ("a:\n  b: \"c\nd\n\te\n\"", r#"{"a":{"b":"c d e "}}"#),
        ("a: 'b'#c\nd: [1,#c\n 2]#c\ne: |#c\n  f", r#"{"a":"b","d":[1,2],"e":"f\n"}"#),
        ("a: [\n\t1\n]", r#"{"a":[1]}"#),
        ("[tar, -f, -]", r#"["tar","-f","-"]"#),
        ("a:\n|\n b", r#"{"a":"b\n"}"#),
        ("[?x]", r#"[{"x":null}]"#),
        ("k: &a:b c", r#"{"k":":b c"}"#),
        ("a: 'b\u{85}c'", r#"{"a":"b c"}"#),
        ("a: 'b\u{2028} c'", "{\"a\":\"b\u{2028}c\"}"),
        ("a:\tb\t\nc: |\n  d\n  \te", r#"{"a":"b","c":"d\n\te\n"}"#),
        (&format!("a:\n{}  b: 1", "# c\n".repeat(1100)), r#"{"a":{"b":1}}"#),
    ]);
}

#[test]
fn accepts_what_libyaml_refuses() {
    assert_decodes(&[
        (r#"["a\'b", "c\\'d", 'e\', f\'g]"#, r#"["a'b","c\\'d","e\\","f\\'g"]"#),
        ("[{a:}, [a:], [b:,c], {'d':}, 'e:]']", r#"[{"a:":null},["a:"],["b:","c"],{"d":null},"e:]"]"#),
        ("['a !','b', c!, d]", r#"["a !","b","c!","d"]"#),
    ]);
}

#[test]
fn refusals() {
    for text in [
        "-\ta",
        "a:\n\tb: 1",
        "a: 'b'\n\t\nc: 1",
        "a: 'b'\n\t# c\n",
        "a: |\n\tb",
        "[:8080]",
        ": a",
        "k: &a.b c",
        "{a\n: b}",
        r#"a: "\/""#,
        "[http://a/b?c]",
        r#"a: "\ud83d\ude00""#,
        "a: \x1b",
        "a: 1 # \x7f",
        "a\0:\0 \x001\0",
        "a: |\n    \n  b",
    ] {
        assert_eq!(decoded(text), "error", "{text:?}");
    }
}

#[test]
fn messages_name_the_cause_and_never_the_value() {
    for (text, cause) in [
        ("a: *hunter2", "no anchor"),
        ("a: !!int hunter2", "!!int"),
        ("a: \"hunter2", "never closed"),
        ("a: [hunter2\n", "never closed"),
        ("a: hunter2: b", "quote"),
        ("a: [!hunter2, b]", "tag"),
        ("a:\n\thunter2: b", "tab"),
        ("--- hunter2", "`---`"),
    ] {
        let message = message(text);
        assert!(message.contains(cause) && !message.contains("hunter2"), "{text:?}: {message}");
    }
}
