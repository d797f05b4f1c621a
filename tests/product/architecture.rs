//! Data flows one way through the modules.

use regex::Regex;

use crate::support::case::project_path;

#[test]
fn a_module_uses_only_those_declared_above_it() {
    let library = std::fs::read_to_string(project_path("src/lib.rs")).unwrap();
    let order: Vec<_> =
        library.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    let rank = |module: &str| order.iter().position(|declared| *declared == module);
    let paths = Regex::new(r"crate::(\{[^}]*|\w+)").unwrap();
    let mut uses = 0;
    for entry in walkdir::WalkDir::new(project_path("src")).min_depth(2) {
        let path = entry.unwrap().into_path();
        let module = path.strip_prefix(project_path("src")).unwrap().iter().next().unwrap().to_str().unwrap();
        let text = std::fs::read_to_string(&path).unwrap_or_default();
        for used in paths.captures_iter(&text) {
            for used in used[1].split(['{', ',', ' ', '\n']).filter_map(|name| rank(name.split(':').next()?))
            {
                assert!(Some(used) <= rank(module), "{} uses {}", path.display(), order[used]);
                uses += 1;
            }
        }
    }
    assert!(uses > order.len());
}
