//! A child process with no cluster, no plugins, no network and a time limit.

use std::io::{self, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::failure::Failure;
use crate::finding::UncheckedCode;
use crate::interrupt::Child;
use crate::vfs;

/// Nothing can listen on port 0, so a download that our own checks miss fails at once.
const DEAD_PROXY: &str = "http://127.0.0.1:0";

pub fn confine(command: &mut Command, scratch: &Path, allow_network: bool) {
    let nowhere = scratch.join("none");
    command.current_dir(scratch).env("KUBECONFIG", &nowhere).env("HELM_PLUGINS", &nowhere);
    command.env("GIT_TERMINAL_PROMPT", "0");
    // A program that is killed leaves its own temporary files, such as a clone, behind.
    command.env("TMPDIR", scratch);
    // A git hook sets the first three. With them, cloning a remote base would act on the user's repository.
    for name in [
        "GIT_DIR",
        "GIT_INDEX_FILE",
        "GIT_WORK_TREE",
        "HELM_NAMESPACE",
        "HELM_KUBEAPISERVER",
        "KUBERNETES_SERVICE_HOST",
    ] {
        command.env_remove(name);
    }
    // `file` is left out, as another repository on this machine is outside the one under review.
    command.env("GIT_ALLOW_PROTOCOL", "https:http:ssh:git");
    if !allow_network {
        // In its own process group, the child can be stopped together with its children. A download stays in
        // our group, as only that one may ask the terminal for a passphrase.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.env("GIT_ALLOW_PROTOCOL", "none").env("HELM_CACHE_HOME", &nowhere);
        for name in ["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"] {
            command.env(name, DEAD_PROXY);
        }
        command.env_remove("NO_PROXY").env_remove("no_proxy");
    }
}

pub fn output_within(command: &mut Command, limit: Duration) -> Result<String, Failure> {
    let deadline = Instant::now() + limit;
    let mut errors = tempfile::tempfile()?;
    let child =
        Child::spawn(command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(errors.try_clone()?))?;
    let stdout = child.take_stdout().ok_or(io::Error::from(io::ErrorKind::BrokenPipe))?;
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || sender.send(vfs::read_limited(stdout)));
    let read = receiver.recv_timeout(limit);
    // The output ends a moment before the process does.
    let wait_until = if matches!(read, Ok(Ok(_))) { deadline } else { Instant::now() };
    let Some(status) = child.wait_or_stop(wait_until)? else {
        let reason = match read {
            Ok(Err(error)) => format!("its output was refused: {error}"),
            _ => format!("it passed the limit of {} s", limit.as_secs()),
        };
        return Err(Failure::Unchecked(UncheckedCode::OverLimit, reason));
    };
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    if status.success() {
        return Ok(text(read.map_err(io::Error::other)??));
    }
    errors.rewind()?;
    let message = format!("\n{}", text(vfs::read_limited(errors)?));
    let error = ["\nError: ", "\nerror: "].into_iter().find_map(|mark| message.split_once(mark));
    match error.map_or(&*message, |(_, error)| error).trim() {
        "" => Err(Failure::Broken(status.to_string())),
        said => Err(Failure::Broken(said.to_owned())),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_never_ends_is_stopped() {
        let mut command = Command::new("sleep");
        command.arg("600");
        let result = output_within(&mut command, Duration::from_millis(20));
        assert!(matches!(result, Err(Failure::Unchecked(UncheckedCode::OverLimit, _))), "{result:?}");
    }
}
