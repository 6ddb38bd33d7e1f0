//! The languages, one file each.

mod c;
mod java;
mod java_names;
mod javascript;
mod language;
mod python;
mod rust;
mod table;

pub use language::Language;
pub(crate) use language::{Context, Recipe, SmallStack, interpreter_allowance};
