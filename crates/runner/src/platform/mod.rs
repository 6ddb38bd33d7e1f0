//! All that the operating system is asked. Each platform's file has the same items.

mod limits;
#[cfg(unix)]
#[allow(unsafe_code)]
mod unix;
#[cfg(unix)]
#[allow(unsafe_code)]
#[cfg_attr(target_os = "macos", path = "macos_usage.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux_usage.rs")]
mod usage;
#[cfg(windows)]
#[allow(unsafe_code)]
mod windows;

pub use limits::Limits;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;
