//! Cells, headings, straight legs and rectangles. `x` grows eastwards and `y` northwards.
//!
//! Hidden methods serve the other crates of the workspace, and are not promised to users.

mod heading;
mod leg;
mod point;
mod rect;

pub use heading::{Heading, Side};
pub use leg::Leg;
pub use point::Point;
pub use rect::Rect;
