//! A throwaway control plane on loopback. Only the kubelet is imitated.

mod api;
mod barriers;
mod kubelet;
mod programs;
mod webhook;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub use api::{Api, path_of};
pub use kubelet::as_ready_node;
pub use programs::free_ports;

use self::programs::{Credentials, Programs};
use self::webhook::AppendingWebhook;
use crate::support::sandbox::{Run, Sandbox};

/// Only reached when something is wrong, so it can be generous.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(40);

/// Two at once would only starve each other.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

pub struct Plane {
    pub api: Api,
    pub webhook: AppendingWebhook,
    programs: Programs,
    folder: Sandbox,
    _turn: MutexGuard<'static, ()>,
}

/// Polls until `condition` gives a value.
pub fn wait_for<T>(what: &str, mut condition: impl FnMut() -> Option<T>) -> Result<T, String> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match condition() {
            Some(value) => return Ok(value),
            None if Instant::now() > deadline => return Err(format!("timed out waiting for {what}")),
            None => std::thread::sleep(POLL_INTERVAL),
        }
    }
}

impl Plane {
    pub fn start() -> Self {
        Self::launch("").with_controllers()
    }

    /// Kubernetes 1.34 has them behind a gate.
    pub fn start_with_mutating_policies() -> Self {
        let flags = "--feature-gates=MutatingAdmissionPolicy=true --runtime-config=admissionregistration.k8s.io/v1beta1=true";
        Self::launch(flags).with_controllers()
    }

    fn with_controllers(mut self) -> Self {
        self.programs.start_controllers(&self.folder);
        kubelet::start(self.api.clone());
        self
    }

    /// For dry runs that validation alone decides: no pod needs its account or its class to exist.
    pub fn start_api_server() -> Self {
        Self::launch("--disable-admission-plugins=ServiceAccount,Priority")
    }

    fn launch(flags: &str) -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = Sandbox::with(&[]);
        let credentials = Credentials::write(&folder);
        let (programs, api) = Programs::start(&folder, &credentials, flags);
        let webhook = AppendingWebhook::start(&credentials);
        Self { api, webhook, programs, folder, _turn: turn }
    }

    /// Starts a further program, which stops with the others.
    pub fn spawn(&mut self, name: &'static str, program: &str, flags: &str, variables: &[(&str, &str)]) {
        self.programs.spawn_as(&self.folder, name, program, flags, variables);
    }

    /// Panics with the log of a program that has ended.
    pub fn assert_running(&self) {
        self.programs.assert_running(&self.folder);
    }

    /// The minor version of the API server that was first on PATH.
    pub fn minor(&self) -> u32 {
        let version = self.api.get("/version").unwrap();
        version["gitVersion"].as_str().unwrap().split('.').nth(1).unwrap().parse().unwrap()
    }

    pub fn kubeconfig(&self) -> PathBuf {
        self.folder.path("kubeconfig")
    }

    /// kubectl or Helm, aimed at this control plane and never another.
    pub fn client(&self, program: &str) -> Command {
        let mut command = programs::isolated(&self.folder, program);
        command.arg("--kubeconfig").arg(self.kubeconfig());
        command
    }

    pub fn kubectl(&self, arguments: &[&str], input: &str) -> Run {
        let mut command = self.client("kubectl");
        command.args(arguments);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.wait_with_output().unwrap().into()
    }
}
