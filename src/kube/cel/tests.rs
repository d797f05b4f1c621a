use serde_json::{Value, json};

use super::{Declarations, Dialect, Document, Evaluated, Expression, Scope};
use crate::kube::Version;
use crate::manifest::Step;

const NAMES: [&str; 4] = ["object", "variables", "authorizer", "request"];

fn data() -> Value {
    serde_yaml::from_str(include_str!("expressions.yaml")).unwrap()
}

fn compiled(source: &str) -> Expression {
    Expression::compile(source, &NAMES).unwrap_or_else(|error| panic!("{source}: {error:?}"))
}

fn scope_of<'a>(object: &Value) -> Scope<'a> {
    let mut scope = Scope::new();
    scope.bind("object", object);
    scope
}

#[test]
fn answers_as_the_server_does() {
    let data = data();
    let scope = scope_of(&data["object"]);
    let lines = |section: &str| data[section].as_str().unwrap().lines();
    let answer = |source| {
        Declarations::new(Dialect::Kubernetes, &NAMES)
            .compile(source, &["bool"])
            .map(|it| scope.evaluate(&it))
    };
    let mut wrong = Vec::new();
    for source in lines("holds").chain(lines("holds_when_stored")) {
        if answer(source).ok() != Some(Evaluated::Value(json!(true))) {
            wrong.push(source);
        }
    }
    for (source, words) in lines("fails").map(|line| line.split_once(" => ").unwrap()) {
        if !matches!(answer(source), Ok(Evaluated::Error(message)) if message.contains(words)) {
            wrong.push(source);
        }
    }
    wrong.extend(lines("refused").filter(|source| answer(source).is_ok()));
    let wrong: Vec<_> = wrong.into_iter().map(|source| format!("{source}: {:?}", answer(source))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_fallback_on_a_plain_value_fails_from_1_37() {
    for source in ["object.a.orValue(2) == 1", "object.a.or(optional.none()) == 1"] {
        let on = |minor| {
            scope_of(&json!({"a": 1})).on_version(Some(Version { minor })).evaluate(&compiled(source))
        };
        assert_eq!(on(36), Evaluated::Value(json!(true)), "{source}");
        assert_eq!(on(37), Evaluated::Error("no such overload".into()), "{source}");
    }
}

#[test]
fn unknowns_decide_nothing() {
    let mut scope = scope_of(&json!({"a": "${A}", "list": ["${B}", "b"]}));
    scope.bind_document(
        "request",
        Document::of(&json!({"operation": "CREATE"})).hiding("userInfo", "who asks"),
    );
    scope.bind_document("authorizer", Document::unknown("what is allowed"));
    for source in [
        "object.a == 'a'",
        "object.a == 'a' || object.nothing",
        "object.?a.orValue('') == ''",
        "object.a.orValue('') == ''",
        "'a' in object.list",
        "object.list == ['a', 'b']",
        "object.list.all(x, x == 'b')",
        "object.list.join() == 'ab'",
        "object.list.filter(x, x == 'b').size() == 1",
        "type(object.a) == string",
        "has(request.userInfo)",
        "authorizer.path('/').check('get').allowed()",
        "'a_1'.matches('^[a-z--_]+$')",
        "format.uuid().validate('a').hasValue()",
    ] {
        assert!(matches!(scope.evaluate(&compiled(source)), Evaluated::Unknown(_)), "{source}");
    }
    for source in [
        "object.a == 'a' || true",
        "has(object.a) && size(object.list) == 2 && 'b' in object.list",
        "object.list != ['a', 'c'] && object.list.exists(x, x == 'b')",
        "request.operation == 'CREATE'",
    ] {
        assert_eq!(scope.evaluate(&compiled(source)), Evaluated::Value(json!(true)), "{source}");
    }
}

#[test]
fn the_known_part_of_a_value_decides_what_it_can() {
    let scope =
        scope_of(&json!({"image": "other.example/web:${TAG}", "all": ["${IMAGE}", "other.example/a"]}));
    let answer = |source: &str| {
        scope.evaluate(&Declarations::new(Dialect::Kyverno, &NAMES).compile(source, &["bool"]).unwrap())
    };
    for source in [
        "!object.image.startsWith('registry.example/') && object.image.contains(':')",
        "object.image != '' && !(object.image in ['a', 'b']) && size(object.image) > 10",
        "object.image.matches('^other[.]example/') && !object.image.matches('^registry[.]')",
        "object.image.split('/')[0] == 'other.example'",
        "image(object.image).registry() == 'other.example' && image(object.image).repository() == 'web'",
        "size(object.all.filter(it, it.startsWith('other.'))) != 0",
        "object.all.filter(it, it.startsWith('other.')).exists(it, it.endsWith('a'))",
    ] {
        assert_eq!(answer(source), Evaluated::Value(json!(true)), "{source}");
    }
    for source in [
        "object.image.endsWith(':latest')",
        "object.image.matches(':v[0-9]+$')",
        "object.image.split('/')[1] == 'web:1'",
        "object.image.split('/').size() == 2",
        "size(object.image) < 60",
        "image(object.image).tag() == 'latest'",
        "size(object.all.filter(it, it.startsWith('other.'))) > 1",
    ] {
        assert!(matches!(answer(source), Evaluated::Unknown(_)), "{source}");
    }
}

#[test]
fn each_violation_has_its_own_culprit() {
    let scope = scope_of(&json!({
        "main": [{"name": "a", "image": "bad/a", "ports": [1, 80]}, {"name": "a-proxy", "image": "good/b", "ports": [2, 3]}],
        "init": [{"name": "c", "image": "bad/c", "ports": [80]}],
        "labels": {"x/one": "1", "two": "2", "x/three": "3"},
    }));
    for (source, expected) in [
        ("(object.main + object.init).all(c, c.image.startsWith('good/'))", "init.0.image main.0.image"),
        (
            "object.main.all(c, c.image > 'c') && object.init.all(c, c.image > 'c')",
            "init.0.image main.0.image",
        ),
        ("size(object.main.map(c, c.image).filter(i, i.startsWith('bad/'))) == 0", "main.0.image"),
        ("!object.main.exists(c, c.ports.exists(p, p < 80))", "main.0.ports.0 main.1.ports.0 main.1.ports.1"),
        ("object.labels.all(key, !key.startsWith('x/'))", "labels.x/one labels.x/three"),
        // The first is innocent only thanks to the second.
        (
            "(object.main + object.init).all(c, object.main.exists(d, d.name.startsWith(c.name + '-')) || c.ports[0] == 2)",
            "init.0.ports.0",
        ),
        // No one item is to blame for these.
        ("object.main.exists(c, c.name == 'db')", "main"),
        ("size(object.main.filter(c, c.name != '')) < 2", "main"),
    ] {
        let blame = scope.blame(&compiled(source), "object").unwrap();
        let paths: Vec<_> = blame.culprits.into_iter().map(|it| dotted(it.path)).collect();
        assert_eq!(paths.join(" "), expected, "{source}");
    }
}

fn dotted(path: Vec<Step>) -> String {
    let steps = path.into_iter().map(|step| match step {
        Step::Key(key) => key,
        Step::Item { index, .. } => index.to_string(),
    });
    steps.collect::<Vec<_>>().join(".")
}

#[test]
fn a_definition_reaches_only_what_reads_it() {
    let sources =
        [("bad", "object.nothing"), ("one", "1"), ("two", "variables.one + 1"), ("own", "variables.own")];
    let definitions = sources.map(|(name, source)| (name, compiled(source)));
    let mut scope = scope_of(&json!({}));
    definitions.iter().for_each(|(name, expression)| scope.define(name, expression));
    assert_eq!(scope.evaluate(&compiled("variables.two")), Evaluated::Value(json!(2)));
    assert_eq!(scope.evaluate(&compiled("variables.bad")), Evaluated::Error("no such key: nothing".into()));
    assert!(matches!(scope.evaluate(&compiled("variables.own")), Evaluated::Unknown(_)));
}

#[test]
fn blames_the_field_that_decided() {
    let containers = compiled("object.spec.template.spec.containers + []");
    let mut scope = scope_of(&data()["object"]);
    scope.define("all", &containers);
    for (source, expected) in [
        ("has(object.kind) && object.spec.replicas > 5", "spec.replicas"),
        ("variables.all.all(c, !c.image.endsWith(':latest'))", "containers.1.image"),
        ("variables.all.all(c, has(c.resources))", "containers.1"),
        ("variables.all.exists(c, c.name == 'db')", "spec.containers"),
        ("variables.all[0].args.all(a, a == 'a')", "containers.0.args.1"),
        ("object.metadata.labels.team == 'a'", "metadata.labels"),
    ] {
        let path = dotted(scope.culprit(&compiled(source), "object").unwrap());
        assert!(path.ends_with(expected), "{source}: {path}");
    }
}

#[test]
fn runaways_are_stopped() {
    let nested = |body: &str| format!("{}{body}{}", "[0,1,2,3,4,5,6,7,8,9].all(x, ".repeat(7), ")".repeat(7));
    for source in [
        nested("true"),
        nested("'a'.upperAscii().matches('A')"),
        format!("['a']{}", ".map(s, s + s)".repeat(40)),
        format!("[[1]]{}", ".map(s, s + s)".repeat(40)),
        format!("[1]{}", ".map(s, [s, s])".repeat(40)),
        format!("['aa']{}", ".map(s, s.replace('a', s))".repeat(9)),
        "lists.range(9000000000)".into(),
    ] {
        let stops = [
            Evaluated::OverBudget,
            Evaluated::Error("operation cancelled: actual cost limit exceeded".into()),
        ];
        assert!(stops.contains(&Scope::new().evaluate(&compiled(&source))), "{source}");
    }
}

#[test]
fn no_depth_overflows_the_stack() {
    let shapes = [
        ("(", ")"),
        ("[", "]"),
        ("", ".a"),
        ("", ".size()"),
        ("", "[0]"),
        ("", "+1"),
        ("true?1:", ""),
        ("[1].map(x,", ")"),
        ("!-", ""),
    ];
    for (before, after) in shapes {
        let source = |count| format!("{}object{}", before.repeat(count), after.repeat(count));
        assert!(Expression::compile(&source(9000), &NAMES).is_err(), "{before}{after}");
        for expression in
            [31, 60, 120, 249].iter().flat_map(|count| Expression::compile(&source(*count), &NAMES))
        {
            assert_ne!(scope_of(&json!(1)).evaluate(&expression), Evaluated::OverBudget);
        }
    }
    assert!(compiled(&format!("{}true", "object.a == 1 || ".repeat(2000))).mentions("object"));
}

#[test]
fn a_compile_error_says_where() {
    let offset = |source| Expression::compile(source, &NAMES).unwrap_err().offset;
    assert_eq!(offset("object.a == obj"), Some(12));
    assert_eq!(offset("'é' ==\n  )"), Some(10));
}
