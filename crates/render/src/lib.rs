//! Words and pictures: timelines and reports as terminal text, SVG, pages and JSON.
//!
//! It returns strings and prints nothing. Every message is in `locales`, in English and Korean.

#[macro_use]
pub mod words;

pub mod catalogue;
pub mod check;
pub mod facts;
pub mod input_error;
pub mod json;
mod layout;
pub mod report;
pub mod scene;
pub mod site;
pub mod statement;
pub mod style;
pub mod text;
