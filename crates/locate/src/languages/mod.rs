//! What differs between the languages, one file each. Their run-time support is in `runtime/`.

#[cfg(feature = "compiled-languages")]
mod c;
#[cfg(feature = "compiled-languages")]
mod java;
mod javascript;
mod language;
mod python;
#[cfg(feature = "compiled-languages")]
mod rust;

pub use language::{Language, Variants};

static SCRIPTS: &[Language] = &[python::PYTHON, javascript::JAVASCRIPT];
#[cfg(feature = "compiled-languages")]
static COMPILED: &[Language] = &[c::C, c::CPP, java::JAVA, rust::RUST];
#[cfg(not(feature = "compiled-languages"))]
static COMPILED: &[Language] = &[];

/// By the runner's id for it.
pub fn get(id: &str) -> Option<&'static Language> {
    SCRIPTS.iter().chain(COMPILED).find(|language| language.id == id)
}
