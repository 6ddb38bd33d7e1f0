//! Linux and macOS.

mod channel;
mod process;
#[cfg_attr(target_os = "macos", path = "macos_sandbox.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux_sandbox.rs")]
mod sandbox;
#[cfg(not(target_os = "macos"))]
mod seccomp;
#[cfg_attr(target_os = "macos", path = "macos_usage.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux_usage.rs")]
mod usage;

pub use channel::Channel;
pub use process::*;
pub use sandbox::{Sandbox, system_paths};
