//! The signals that end a run.

/// Calls `clean_up` on another thread when one arrives. Those that the caller ignores, as `nohup`
/// ignores SIGHUP, stay ignored.
#[cfg(unix)]
pub fn on_interrupt(clean_up: fn()) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let all = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
    let wanted = not_ignored(&all).unwrap_or_else(|| all.to_vec());
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) {
        std::thread::spawn(move || signals.forever().for_each(|_| clean_up()));
    }
}

#[cfg(windows)]
pub fn on_interrupt(clean_up: fn()) {
    let _ = ctrlc::try_set_handler(clean_up);
}

/// Safe Rust can't read how a signal is handled, so a shell is asked. It inherits the signals that
/// we ignore, and POSIX doesn't let it trap those.
#[cfg(unix)]
fn not_ignored(signals: &[i32]) -> Option<Vec<i32>> {
    const PRINT_EACH_TRAPPED: &str =
        r#"for signal; do trap "echo $signal" "$signal"; kill "-$signal" $$; done"#;
    let mut shell = std::process::Command::new("/bin/sh");
    shell.env_clear().args(["-c", PRINT_EACH_TRAPPED, "sh"]).args(signals.iter().map(i32::to_string));
    let output = shell.output().ok().filter(|output| output.status.success())?;
    String::from_utf8_lossy(&output.stdout).lines().map(|line| line.parse().ok()).collect()
}
