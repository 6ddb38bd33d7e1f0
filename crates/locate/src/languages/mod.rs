//! What differs between the languages, one folder each: its spellings, pitfalls, habits and run-time support.

#[cfg(feature = "compiled-languages")]
mod c;
pub(crate) mod habit;
#[cfg(feature = "compiled-languages")]
mod java;
mod javascript;
mod language;
mod pitfall;
mod python;
#[cfg(feature = "compiled-languages")]
mod rust;

pub(crate) use language::{C_COMMENTS, Comments};
pub use language::{Language, Variants};
pub(crate) use pitfall::Pitfalls;

static SCRIPTS: &[Language] = &[python::PYTHON, javascript::JAVASCRIPT];
#[cfg(feature = "compiled-languages")]
static COMPILED: &[Language] = &[c::C, c::CPP, java::JAVA, rust::RUST];
#[cfg(not(feature = "compiled-languages"))]
static COMPILED: &[Language] = &[];

/// By the runner's id for it.
pub fn get(id: &str) -> Option<&'static Language> {
    SCRIPTS.iter().chain(COMPILED).find(|language| language.id == id)
}
