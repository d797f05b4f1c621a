//! The user's kubectl, asked only to read.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::interrupt::Child;
use crate::kube::Version;
use crate::vfs;

/// We enforce it ourselves, because `--request-timeout` stops kubectl from using a pod's own credentials.
const TIME_LIMIT: Duration = Duration::from_secs(120);

pub struct Kubectl {
    program: PathBuf,
    flags: Vec<OsString>,
}

/// A server, and what it has said that it serves.
pub struct Server<'a> {
    kubectl: &'a Kubectl,
    discovery: Reply,
}

struct Reply {
    succeeded: bool,
    stdout: String,
    stderr: String,
}

#[derive(Deserialize)]
struct List {
    items: Vec<Value>,
}

impl Kubectl {
    pub fn find(context: Option<&str>, kubeconfig: Option<&Path>) -> Result<Self> {
        let program = which::which("kubectl").map_err(|_| anyhow!("a snapshot needs kubectl on PATH"))?;
        let mut flags = Vec::new();
        for (flag, value) in [("--context=", context.map(Path::new)), ("--kubeconfig=", kubeconfig)] {
            let Some(value) = value else { continue };
            // An unset shell variable would otherwise select whichever cluster is current.
            if value.as_os_str().is_empty() {
                bail!("{} is empty", flag.trim_end_matches('='));
            }
            flags.push([flag.as_ref(), value.as_os_str()].into_iter().collect());
        }
        Ok(Self { program, flags })
    }

    pub fn server_version(&self) -> Result<String> {
        let reply: Value = self.json(&["version"]).context("cannot reach the cluster")?;
        let version =
            reply["serverVersion"]["gitVersion"].as_str().context("kubectl gave no server version")?;
        version
            .parse::<Version>()
            .map_err(|message| anyhow!("cannot use the server's version: {message}"))?;
        Ok(version.to_owned())
    }

    pub fn discover(&self) -> Result<Server<'_>> {
        // One broken API group fails the command, which still lists all the others.
        let discovery = self.call(&["api-resources", "--output=name"])?;
        if discovery.stdout.trim().is_empty() {
            bail!("cannot learn what the cluster serves: {}", discovery.complaint());
        }
        Ok(Server { kubectl: self, discovery })
    }

    fn json<T: DeserializeOwned>(&self, arguments: &[&str]) -> Result<T> {
        let reply = self.call(&[arguments, &["--output=json"]].concat())?;
        if !reply.succeeded {
            bail!("{}", reply.complaint());
        }
        serde_json::from_str(&reply.stdout).context("cannot read kubectl's answer")
    }

    fn call(&self, arguments: &[&str]) -> Result<Reply> {
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut command = Command::new(&self.program);
        // A kuberc may give `get` a default selector, and the lists would pass for complete.
        command.args(arguments).args(&self.flags).env("KUBERC", "off");
        command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let child = Child::spawn(&mut command).context("cannot run kubectl")?;
        let Some(status) = child.wait_or_stop(Instant::now() + TIME_LIMIT)? else {
            bail!("kubectl gave no answer within {} s", TIME_LIMIT.as_secs());
        };
        Ok(Reply { succeeded: status.success(), stdout: text(stdout)?, stderr: text(stderr)? })
    }
}

fn text(mut file: File) -> io::Result<String> {
    file.rewind()?;
    Ok(String::from_utf8_lossy(&vfs::read_limited(file)?).into_owned())
}

impl Reply {
    /// kubectl's conclusion, which follows its log lines.
    fn complaint(&self) -> &str {
        let last = self.stderr.lines().map(str::trim).rfind(|line| !line.is_empty());
        last.map_or("kubectl gave no reason", |line| line.trim_start_matches("error: "))
    }
}

impl Server<'_> {
    /// Every object of `resource` in any namespace, or those of one name.
    pub fn list(&self, resource: &str, name: Option<&str>) -> Result<Vec<Value>> {
        if self.lacks(resource) {
            return Ok(Vec::new());
        }
        let selector = name.map(|name| format!("--field-selector=metadata.name={name}"));
        let arguments: Vec<_> =
            ["get", resource, "--all-namespaces"].into_iter().chain(selector.as_deref()).collect();
        let List { items } = self.kubectl.json(&arguments)?;
        if !items.iter().all(|item| item["apiVersion"].is_string() && item["metadata"]["name"].is_string()) {
            bail!("kubectl's answer holds something that is not an object");
        }
        Ok(items)
    }

    /// Whether `resource` certainly isn't served. If discovery failed for its group, it still may be.
    fn lacks(&self, resource: &str) -> bool {
        let Some((_, group)) = resource.split_once('.') else { return false };
        let Reply { succeeded, stdout, stderr } = &self.discovery;
        let names_its_failures = *succeeded || stderr.contains("complete list of server APIs");
        names_its_failures
            && !stderr.contains(&format!("{group}/"))
            && !stdout.lines().any(|line| line.trim() == resource)
    }
}
