//! The command line: one file for each command.

mod cache;
mod check;
mod completions;
mod crash;
mod diff;
mod explain;
mod fetch;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
mod init;
mod input;
mod output;
mod parse;
mod progress;
mod render;
mod rules;
mod server;
mod signals;
mod snapshot;
mod test;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::{interrupt, report};

const EXAMPLES: &str = "\
Examples:
  kubehazard check                                  everything below this directory
  kubehazard check --base origin/main --new-only    only what a branch breaks
  kubehazard explain antiaffinity-surge";

/// Finds what a Kubernetes manifest will break in a cluster.
#[derive(Parser)]
#[command(name = "kubehazard", bin_name = "kubehazard", version, max_term_width = 100, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check manifests for hazards
    Check(Box<check::Arguments>),
    /// Show what a change does to each cluster
    Diff(diff::Arguments),
    /// Print the objects that would be applied
    Render(render::Arguments),
    /// Download the charts and bases that the input deploys from elsewhere
    Fetch(fetch::Arguments),
    /// Run cases that are marked with the findings they expect of your policies
    Test(test::Arguments),
    /// Run the language server, on standard input and output
    Server(server::Arguments),
    /// List every rule
    Rules(rules::Arguments),
    /// Show what a rule finds, with examples
    Explain(explain::Arguments),
    /// Write a cluster's facts, for --facts
    Snapshot(snapshot::Arguments),
    /// Say what this repository deploys, print the hook and the workflow, and write .kubehazard.yaml
    Init,
    /// Show or empty the cache
    #[command(subcommand)]
    Cache(cache::Command),
    /// Print a shell completion script
    Completions(completions::Arguments),
    /// Only parse, for the benchmark
    #[command(hide = true)]
    Parse(parse::Arguments),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Clean = 0,
    Findings = 1,
    /// The check could not be done as asked.
    Failure = 2,
}

/// Runs the command line of this process, and gives its exit code.
pub fn run() -> ExitCode {
    let command = Arguments::parse().command;
    crash::watch();
    interrupt::listen_with(signals::on_interrupt);
    limit_threads();
    let result = std::panic::catch_unwind(|| match command {
        Command::Check(arguments) => check::run(&arguments),
        Command::Diff(arguments) => diff::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Fetch(arguments) => fetch::run(&arguments),
        Command::Test(arguments) => test::run(&arguments),
        Command::Server(arguments) => server::run(arguments),
        Command::Rules(arguments) => rules::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Snapshot(arguments) => snapshot::run(&arguments),
        Command::Parse(arguments) => parse::run(&arguments),
        Command::Cache(command) => cache::run(&command),
        Command::Init => init::run(),
        Command::Completions(arguments) => completions::run(&arguments),
    });
    let exit = match result {
        Ok(Ok(_)) if crash::has_happened() => Exit::Failure,
        Ok(Ok(exit)) => exit,
        Ok(Err(error)) => {
            complain(&format!("{error:#}"));
            Exit::Failure
        }
        Err(_) => Exit::Failure,
    };
    ExitCode::from(exit as u8)
}

/// glibc reserves 64 MiB for each thread, so under `ulimit -v` dozens of them can't all start.
fn limit_threads() {
    const MOST: usize = 16;
    let has_more = || std::thread::available_parallelism().is_ok_and(|cores| cores.get() > MOST);
    if std::env::var_os("RAYON_NUM_THREADS").is_none() && has_more() {
        // It fails only if an embedder has set up the pool, which is theirs to do.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(MOST).build_global();
    }
}

fn complain(message: &str) {
    say(&format!("error: {message}"));
}

fn say(message: &str) {
    use io::Write;
    // With stderr gone too, the exit code is all that is left to say.
    let _ = writeln!(io::stderr(), "{}", report::plain(message));
}
