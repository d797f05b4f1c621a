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

/// The folders whose `mod.rs` lists its modules in the order in which data flows.
const ORDERED_FOLDERS: [&str; 11] = [
    "vfs",
    "discover",
    "discover/kustomization",
    "render",
    "render/helm",
    "render/kustomize",
    "deploy",
    "change",
    "diff",
    "workspace",
    "lsp",
];

#[test]
fn inside_a_folder_too_a_module_uses_only_those_declared_above_it() {
    let declaration = Regex::new(r"(?m)^(?:pub )?mod (\w+);").unwrap();
    for folder in ORDERED_FOLDERS {
        let top = project_path("src").join(folder);
        let listing = std::fs::read_to_string(top.join("mod.rs")).unwrap();
        let order: Vec<_> = declaration.captures_iter(&listing).map(|found| found[1].to_owned()).collect();
        let rank = |module: &str| order.iter().position(|declared| declared == module);
        let mut uses = 0;
        for entry in walkdir::WalkDir::new(&top).into_iter().map(Result::unwrap) {
            let below = entry.path().strip_prefix(&top).unwrap().with_extension("");
            let Some(own) = below.iter().next().and_then(|name| rank(name.to_str()?)) else { continue };
            let text = std::fs::read_to_string(entry.path()).unwrap_or_default();
            // In a file's own tests, `super` is the file.
            let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let by_super = if entry.depth() == 1 { "|super" } else { "" };
            let paths = format!(r"(?:crate::{}{by_super})::(\{{[^}}]*|\w+)", folder.replace('/', "::"));
            for used in Regex::new(&paths).unwrap().captures_iter(text) {
                for used in used[1].split(['{', ',', ' ', '\n']).filter(|name| !name.is_empty()) {
                    // A name that `mod.rs` passes on would hide where it comes from.
                    assert!(
                        rank(used).is_some_and(|used| used <= own),
                        "{} uses {used}",
                        entry.path().display()
                    );
                    uses += 1;
                }
            }
        }
        assert!(uses >= order.len() - 1, "{folder}");
    }
}

#[test]
fn the_workspace_knows_no_command_line_terminal_or_signal() {
    let front_end = Regex::new(r"\b(?:clap|indicatif|signal_hook|ctrlc|IsTerminal)\b|println!").unwrap();
    let files =
        walkdir::WalkDir::new(project_path("src")).into_iter().map(|entry| entry.unwrap().into_path());
    for file in files.filter(|file| !file.starts_with(project_path("src/cli")) && !file.ends_with("main.rs"))
    {
        let is_test = file.iter().any(|name| name.to_string_lossy().contains("tests"));
        let text = std::fs::read_to_string(&file).unwrap_or_default();
        assert!(is_test || !front_end.is_match(&text), "{}", file.display());
    }
}
