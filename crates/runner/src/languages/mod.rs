//! How each language is built and run: one file, or one folder if it needs more.

pub(crate) mod allowance;
mod c;
mod csharp;
mod go;
mod java;
mod javascript;
mod jvm;
mod kotlin;
mod language;
mod python;
mod remedy;
mod rust;
mod swift;
mod table;

pub use language::Language;
pub(crate) use language::{Context, Precompiled, Recipe, SmallStack};
pub(crate) use remedy::Remedy;
