//! Cleans up after an interrupt, so that no child process, scratch folder or half-written file is left.
#![expect(clippy::disallowed_methods, reason = "these folders are our own")]

use std::io;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::{Arc, Mutex, MutexGuard, Once, OnceLock, PoisonError, Weak};
use std::time::{Duration, Instant};

/// As a shell reports a command that Ctrl-C has ended.
const EXIT_CODE: i32 = 130;

struct Pending {
    children: Vec<Weak<Mutex<process::Child>>>,
    folders: Vec<PathBuf>,
}

static PENDING: Mutex<Pending> = Mutex::new(Pending { children: Vec::new(), folders: Vec::new() });

/// Installs the given function as the handler of interrupts.
type Listen = fn(fn());

static LISTEN: OnceLock<Listen> = OnceLock::new();

/// `listen` is called once there is something to clean up.
pub fn listen_with(listen: Listen) {
    LISTEN.get_or_init(|| listen);
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An interrupt waits while this is held. Most runs never get here, and install no handler.
fn pending() -> MutexGuard<'static, Pending> {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| LISTEN.get().iter().for_each(|listen| listen(clean_up_and_exit)));
    lock(&PENDING)
}

fn clean_up_and_exit() {
    let pending = lock(&PENDING);
    for child in pending.children.iter().filter_map(Weak::upgrade) {
        Child(child).stop();
    }
    for folder in &pending.folders {
        let _ = std::fs::remove_dir_all(folder);
    }
    process::exit(EXIT_CODE);
}

/// Runs a short piece of work, such as replacing a file, to its end.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _pending = pending();
    work()
}

/// Removed when it is dropped. Only its owner can read it, as it may hold copies of Secrets.
pub struct ScratchFolder(PathBuf);

impl ScratchFolder {
    pub fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let mut pending = pending();
        let folder = builder.prefix("kubehazard-").tempdir()?;
        let path = dunce::canonicalize(folder.path())?;
        drop(folder.keep());
        pending.folders.push(path.clone());
        Ok(Self(path))
    }

    /// With links resolved.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes `file`, which lies in this folder. Interrupts wait meanwhile, or the write could recreate the
    /// folder after the clean-up has removed it.
    pub fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        uninterrupted(|| {
            std::fs::create_dir_all(file.parent().unwrap_or(&self.0))?;
            std::fs::write(file, bytes)
        })
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        let mut pending = pending();
        let _ = std::fs::remove_dir_all(&self.0);
        pending.folders.retain(|folder| *folder != self.0);
    }
}

pub struct Child(Arc<Mutex<process::Child>>);

impl Child {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut pending = pending();
        let child = Arc::new(Mutex::new(command.spawn()?));
        pending.children.retain(|child| child.strong_count() > 0);
        pending.children.push(Arc::downgrade(&child));
        Ok(Self(child))
    }

    pub fn take_stdout(&self) -> Option<process::ChildStdout> {
        lock(&self.0).stdout.take()
    }

    /// `None` if it still ran at `deadline`, and was stopped.
    ///
    /// Once an interrupt has begun this never returns, so a killed child isn't taken for a failed one.
    pub fn wait_or_stop(&self, deadline: Instant) -> io::Result<Option<process::ExitStatus>> {
        loop {
            if let Some(status) = uninterrupted(|| lock(&self.0).try_wait())? {
                return Ok(Some(status));
            }
            if Instant::now() >= deadline {
                self.stop();
                return Ok(None);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn stop(&self) {
        let mut child = lock(&self.0);
        // A child that leads a process group may have children of its own, as git has ssh.
        #[cfg(unix)]
        if matches!(child.try_wait(), Ok(None)) {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        }
        let _ = child.kill().and_then(|()| child.wait());
    }
}
