//! Confinement on Windows, by the low integrity level. It stops neither reads nor the network.

use std::ffi::OsStr;
use std::io;
use std::path::PathBuf;
use std::process::Command;

use super::integrity::LowLabel;
use crate::confinement::Policy;

pub fn system_paths() -> Vec<PathBuf> {
    Vec::new()
}

pub struct Sandbox;

impl Sandbox {
    pub fn new(policy: &Policy) -> io::Result<Self> {
        let label = LowLabel::new()?;
        policy.writable.iter().try_for_each(|folder| label.put_on(folder.as_ref()))?;
        Ok(Self)
    }

    /// A level can be lowered only once the process exists, so `Process::start` does that.
    pub fn command(&self, program: &OsStr) -> Command {
        Command::new(program)
    }
}
