//! What happened, drawn. A timeline at one second is a [`Scene`], which is laid out as panels for
//! the terminal or an SVG. The page plays a timeline back from data.

mod axis;
pub mod narration;
pub mod page;
pub mod panel;
mod still;
pub mod svg;
pub mod terminal;
pub mod trace;

pub use still::{Layer, Mark, Scene};
