//! Starts etcd and the three Kubernetes programs, and always stops them.

use std::fs::File;
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use rcgen::{CertifiedKey, KeyPair};
use serde_json::json;

use super::{Api, wait_for};
use crate::support::sandbox::Sandbox;

/// Runs a program until its own input closes, which happens even if the tests are killed.
const UNTIL_INPUT_CLOSES: &str = r#"("$@"; echo "exited with $?") & read -r _; kill -9 0"#;

/// Only what the proofs use. Without the lifecycle controller Nodes stay Ready with no heartbeat,
/// and without the account controller a case's own `default` account has no rival.
const CONTROLLERS: &str = "deployment,replicaset,replicationcontroller,statefulset,daemonset,job,\
                           horizontalpodautoscaling,\
                           disruption,resourcequota,endpointslice,persistentvolume-binder";

/// Pods of the two critical classes need a quota that covers them, as on GKE.
const ADMISSION: &str = "
apiVersion: apiserver.config.k8s.io/v1
kind: AdmissionConfiguration
plugins:
  - name: ResourceQuota
    configuration:
      apiVersion: apiserver.config.k8s.io/v1
      kind: ResourceQuotaConfiguration
      limitedResources:
        - resource: pods
          matchScopes:
            - {scopeName: PriorityClass, operator: In, values: [system-node-critical, system-cluster-critical]}
";

pub struct Credentials {
    pub certificate: rcgen::Certificate,
    pub key: KeyPair,
    token: String,
}

impl Credentials {
    pub fn write(folder: &Sandbox) -> Self {
        let CertifiedKey { cert, signing_key } =
            rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let token: String = std::iter::repeat_with(fastrand::alphanumeric).take(40).collect();
        folder.write("tls.crt", cert.pem());
        folder.write("tls.key", signing_key.serialize_pem());
        folder.write("tls.pub", signing_key.public_key_pem());
        folder.write("tokens.csv", format!("{token},admin,admin,system:masters\n"));
        Self { certificate: cert, key: signing_key, token }
    }
}

/// A command that can find no other cluster, and no proxy.
pub fn isolated(folder: &Sandbox, program: &str) -> Command {
    let mut command = folder.command(program);
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("HOME", folder.path(""));
    command
}

pub fn free_ports<const N: usize>() -> [u16; N] {
    let listeners = [(); N].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    listeners.map(|listener| listener.local_addr().unwrap().port())
}

pub struct Programs(Vec<(&'static str, Child)>);

impl Programs {
    /// Starts etcd and the API server. That gets the further `flags`.
    pub fn start(folder: &Sandbox, credentials: &Credentials, flags: &str) -> (Self, Api) {
        let [port, client, peer] = free_ports();
        let (client, peer) = (format!("http://127.0.0.1:{client}"), format!("http://127.0.0.1:{peer}"));
        let api = Api::new(port, &credentials.certificate.pem(), &credentials.token);
        let kubeconfig = json!({
            "apiVersion": "v1", "kind": "Config", "current-context": "proof",
            "clusters": [{"name": "proof", "cluster": {"server": api.url, "certificate-authority": folder.path("tls.crt")}}],
            "users": [{"name": "proof", "user": {"token": credentials.token}}],
            "contexts": [{"name": "proof", "context": {"cluster": "proof", "user": "proof"}}],
        });
        folder.write("kubeconfig", kubeconfig.to_string());

        folder.write("admission.yaml", ADMISSION);

        let mut programs = Self(Vec::new());
        programs.spawn(folder, "etcd", &format!(
            "--data-dir=etcd-data --unsafe-no-fsync --listen-client-urls={client} --advertise-client-urls={client}
             --listen-peer-urls={peer} --initial-advertise-peer-urls={peer} --initial-cluster=default={peer}"
        ));
        // Aggregator routing resolves a webhook's Service through its endpoints, so that no
        // cluster IP is ever dialled.
        programs.spawn(folder, "kube-apiserver", &format!(
            "--bind-address=127.0.0.1 --advertise-address=127.0.0.1 --secure-port={port} --etcd-servers={client}
             --tls-cert-file=tls.crt --tls-private-key-file=tls.key --token-auth-file=tokens.csv --authorization-mode=RBAC
             --service-account-issuer=https://kubernetes.default.svc --service-account-key-file=tls.pub
             --service-account-signing-key-file=tls.key --service-cluster-ip-range=10.96.0.0/16 --allow-privileged=true
             --enable-admission-plugins=PodNodeSelector --admission-control-config-file=admission.yaml
             --disable-admission-plugins=TaintNodesByCondition,StorageObjectInUseProtection {flags}
             --enable-aggregator-routing=true --endpoint-reconciler-type=none --enable-priority-and-fairness=false"
        ));
        let ready = wait_for("the API server", || {
            programs.assert_running(folder);
            api.get("/readyz").ok()
        });
        ready.unwrap();
        (programs, api)
    }

    pub fn start_controllers(&mut self, folder: &Sandbox) {
        let common = "--kubeconfig=kubeconfig --secure-port=0 --leader-elect=false --kube-api-qps=500 --kube-api-burst=1000";
        self.spawn(folder, "kube-scheduler", common);
        self.spawn(
            folder,
            "kube-controller-manager",
            &format!("{common} --controllers={CONTROLLERS} --pvclaimbinder-sync-period=1s --horizontal-pod-autoscaler-sync-period=500ms"),
        );
    }

    fn spawn(&mut self, folder: &Sandbox, program: &'static str, flags: &str) {
        self.spawn_as(folder, program, program, flags, &[]);
    }

    /// `name` is that of its log, since one program may run in several roles.
    pub fn spawn_as(
        &mut self,
        folder: &Sandbox,
        name: &'static str,
        program: &str,
        flags: &str,
        variables: &[(&str, &str)],
    ) {
        use std::os::unix::process::CommandExt;
        which::which(program)
            .unwrap_or_else(|_| panic!("{program} is not on PATH; scripts/prove installs it"));
        let log = File::create(folder.path(&format!("{name}.log"))).unwrap();
        let mut command = isolated(folder, "sh");
        command.args(["-c", UNTIL_INPUT_CLOSES, "sh", program]).args(flags.split_whitespace());
        // Memory is plentiful and CPU is not.
        command
            .env("GOGC", "400")
            .envs(variables.iter().copied())
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(log.try_clone().unwrap())
            .stderr(log);
        self.0.push((name, command.spawn().unwrap()));
    }

    pub fn assert_running(&self, folder: &Sandbox) {
        for (program, _) in &self.0 {
            let log = std::fs::read_to_string(folder.path(&format!("{program}.log"))).unwrap_or_default();
            assert!(
                !log.lines().last().is_some_and(|line| line.starts_with("exited with")),
                "{program} ended:\n{log}"
            );
        }
    }
}

impl Drop for Programs {
    fn drop(&mut self) {
        for (_, child) in self.0.iter_mut().rev() {
            // Waiting closes its input first.
            let _ = child.wait();
        }
    }
}
