//! A scratch folder in which the binary runs as a user would run it.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

pub struct Sandbox {
    folder: tempfile::TempDir,
    cache: tempfile::TempDir,
}

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let new = || tempfile::Builder::new().prefix("kubehazard").tempdir().unwrap();
        let sandbox = Self { folder: new(), cache: new() };
        for (name, text) in files {
            sandbox.write(name, text);
        }
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// A command in the folder, cut off from the git and CI settings of whoever runs the tests.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        for (name, _) in std::env::vars_os() {
            if ["GIT", "PRE_COMMIT", "KUBE", "NO_COLOR"]
                .iter()
                .any(|prefix| name.to_string_lossy().starts_with(prefix))
            {
                command.env_remove(name);
            }
        }
        command.env("GIT_CONFIG_GLOBAL", self.path("no-such-file")).env("GIT_CONFIG_NOSYSTEM", "1");
        for role in ["AUTHOR", "COMMITTER"] {
            command
                .env(format!("GIT_{role}_NAME"), "test")
                .env(format!("GIT_{role}_EMAIL"), "test@example.com");
        }
        command.env("KUBEHAZARD_CACHE_DIR", self.cache.path());
        command.current_dir(self.folder.path());
        command
    }

    pub fn kubehazard(&self) -> Command {
        self.command(env!("CARGO_BIN_EXE_kubehazard"))
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.kubehazard().args(arguments).output().unwrap().into()
    }

    /// `kubehazard check` with JSON output.
    pub fn check(&self, arguments: &[&str]) -> Run {
        self.run(&[&["check", "--format", "json"], arguments].concat())
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}; stderr: {}", self.stderr))
    }

    /// How many findings have a fix.
    pub fn fixable(&self) -> usize {
        self.json()["findings"].as_array().unwrap().iter().filter(|finding| !finding["fix"].is_null()).count()
    }

    /// Each finding as `file:line severity rule`.
    pub fn findings(&self) -> Vec<String> {
        let describe = |finding: &Value| {
            let text = |key: &str| finding[key].as_str().unwrap();
            format!("{}:{} {} {}", text("file"), finding["line"], text("severity"), text("rule"))
        };
        self.json()["findings"].as_array().unwrap().iter().map(describe).collect()
    }
}
