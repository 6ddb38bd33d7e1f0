//! The turtle: the smallest box around a path given as `F`, `B`, `L` and `R`.
//!
//! ```
//! use gridwalk::turtle::Reader;
//!
//! let mut areas = Vec::new();
//! for walk in Reader::new("2\nFFLF\nFFRRFF\n".as_bytes()) {
//!     areas.push(walk?.area());
//! }
//! assert_eq!(areas, [2, 0]);
//! # Ok::<(), gridwalk::input::Error>(())
//! ```

pub(crate) mod kernel;
mod program;
mod reader;
mod walk;

pub use program::{Command, Program};
#[cfg(feature = "cli")]
pub(crate) use reader::Bookmark;
pub use reader::Reader;
pub(crate) use reader::skim;
pub use walk::Walk;
