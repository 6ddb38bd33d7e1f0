//! The turtle's inner loops. Each does what [`Walk::step`](super::Walk::step) does.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512;
mod dispatch;
mod interface;
mod portable;

pub use dispatch::{PORTABLE, fastest};
pub use interface::Kernel;

#[cfg(test)]
mod tests;
