//! Generated roots give what the real Kustomize gives, and fail where it fails.

use std::collections::BTreeMap;

use fastrand::Rng;
use rayon::prelude::*;

use crate::oracle::{self, Outcome};
use crate::support::sandbox::Sandbox;

const PIECES: &str = include_str!("../oracle/pieces.txt");
const ROOTS: u64 = 300;

struct Repository {
    rng: Rng,
    files: BTreeMap<String, String>,
}

impl Repository {
    /// An overlay in `top`, on a base. There may be a component, and one or two overlays between.
    fn new(seed: u64) -> Self {
        let mut repository = Self { rng: Rng::with_seed(seed), files: BTreeMap::new() };
        let mut objects = repository.draw("object", 0.95);
        repository.rng.shuffle(&mut objects);
        let names: Vec<_> = (0..objects.len()).map(|number| format!("{number}.yaml")).collect();
        names.iter().zip(objects).for_each(|(name, text)| repository.add(&format!("base/{name}"), text));
        repository.kustomization("base", &format!("resources: [{}]", names.join(", ")), ("first", 0.9));
        let mut top = match repository.rng.usize(..4) {
            0 => "resources: [../left]",
            1 => "resources: [../left, ../right]",
            _ => "resources: [../base]",
        }
        .to_owned();
        for side in ["left", "right"].into_iter().filter(|side| top.contains(side)) {
            let start = format!("resources: [../base]\nnamespace: {side}\nnamePrefix: {side}-");
            repository.kustomization(side, &start, ("later", 0.2));
        }
        if repository.rng.bool() {
            let start = "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component";
            repository.kustomization("part", start, ("later", 0.2));
            top.push_str("\ncomponents: [../part]");
        }
        repository.kustomization("top", &top, ("later", 0.2));
        repository
    }

    /// Each piece of this sort, with the given chance.
    fn draw(&mut self, sort: &str, chance: f32) -> Vec<String> {
        let pieces = PIECES.split("=== ").filter_map(|piece| piece.strip_prefix(sort)?.strip_prefix('\n'));
        let drawn: Vec<_> = pieces.filter(|_| self.rng.f32() < chance).collect();
        drawn.into_iter().map(|piece| self.choose(format!("{}\n", piece.trim_end()))).collect()
    }

    /// Makes each choice, the innermost first.
    fn choose(&mut self, mut text: String) -> String {
        while let Some(start) = text.rfind('«') {
            let (options, _) = text[start + '«'.len_utf8()..].split_once('»').unwrap();
            let chosen = self.rng.choice(options.split('¦').collect::<Vec<_>>()).unwrap().to_owned();
            text.replace_range(start..start + options.len() + "«»".len(), &chosen);
        }
        text
    }

    fn kustomization(&mut self, folder: &str, start: &str, (generators, chance): (&str, f32)) {
        let mut pieces = [self.draw(generators, chance), self.draw("setting", 0.12)].concat();
        self.rng.shuffle(&mut pieces);
        let mut settings: BTreeMap<String, String> = BTreeMap::new();
        for piece in &pieces {
            let (setting, file) = piece.split_once("--- ").unwrap_or((piece, ""));
            if let Some((name, text)) = file.split_once('\n') {
                self.add(&format!("{folder}/{name}"), text.to_owned());
            }
            let (key, value) = setting.split_once(':').unwrap();
            if !start.contains(&format!("{key}:")) {
                let joined = settings.entry(key.to_owned()).or_default();
                joined.push_str(if joined.is_empty() { value } else { &value[1..] });
            }
        }
        let rest: String = settings.iter().flat_map(|(key, value)| [key, ":", value]).collect();
        self.add(&format!("{folder}/kustomization.yaml"), format!("{start}\n{rest}"));
    }

    /// Some files lack their last line break.
    fn add(&mut self, name: &str, mut text: String) {
        if self.rng.usize(..4) == 0 {
            text.pop();
        }
        self.files.insert(name.to_owned(), text);
    }
}

fn compare(seed: u64) -> Outcome {
    let (files, sandbox) = (Repository::new(seed).files, Sandbox::with(&[]));
    files.iter().for_each(|(name, text)| sandbox.write(name, text));
    let root = sandbox.path("top/kustomization.yaml");
    match oracle::compare(&root, sandbox.kubehazard(), sandbox.command("kustomize")) {
        Outcome::Differs(how) => {
            let kept = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("root-{seed}"));
            let _ = std::fs::remove_dir_all(&kept);
            assert!(sandbox.command("cp").args(["-R", "."]).arg(&kept).status().unwrap().success());
            Outcome::Differs(format!("{}: {how}", kept.display()))
        }
        outcome => outcome,
    }
}

#[test]
#[ignore = "needs kustomize"]
fn generated_roots_are_built_as_kustomize_builds_them() {
    let first: u64 = std::env::var("KUBEHAZARD_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut outcomes: Vec<_> = (first..first + ROOTS).into_par_iter().map(compare).collect();
    let [same, both_fail] =
        [Outcome::Same, Outcome::BothFail].map(|it| outcomes.extract_if(.., |own| *own == it).count());
    assert!(outcomes.is_empty(), "{outcomes:#?}");
    assert!(same > both_fail / 2 && both_fail > 0, "{same} the same, {both_fail} fail in both");
}
