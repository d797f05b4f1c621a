//! `kubehazard completions`

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::{Exit, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// The shell to print a script for
    shell: Shell,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut super::Arguments::command(), "kubehazard", &mut script);
    output::to_stdout(|out| out.write_all(&script))?;
    Ok(Exit::Clean)
}
