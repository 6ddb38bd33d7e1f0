//! Words and pictures: timelines and reports as terminal text, SVG, pages and JSON.
//!
//! It returns strings and prints nothing. Every message is in `locales`, in English and Korean.

#[macro_use]
pub mod words;

pub mod facts;
pub mod input_error;
pub mod json;
pub mod layout;
pub mod mistake;
pub mod report;
pub mod scene;

pub mod style;
pub mod text;
