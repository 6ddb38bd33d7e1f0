//! A problem that is not one of ours, from its files to a [`Target`](super::target::Target).

mod building;
mod files;
mod layouts;
mod loader;

pub use loader::Loader;
