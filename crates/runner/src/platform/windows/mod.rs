//! Windows.

mod channel;
mod integrity;
mod process;
mod result;
mod sandbox;

pub use channel::Channel;
pub use process::*;
pub use sandbox::{Sandbox, system_paths};
