//! What a compiler or a program may touch, and the proof that this machine enforces it.

pub mod canary;
mod policy;

pub use policy::Confinement;
pub(crate) use policy::{Policy, installation_of, named_paths};
