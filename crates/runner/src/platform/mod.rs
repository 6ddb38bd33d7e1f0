//! All that the operating system is asked. Each platform's folder has the same items.

mod limits;
#[allow(unsafe_code)]
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod native;

pub use limits::Limits;
pub use native::*;
