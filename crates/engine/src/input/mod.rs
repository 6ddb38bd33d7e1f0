//! Bytes to characters to numbers, with positions. It knows no format: see [`crate::read`].

mod cursor;
mod error;
pub mod labels;
mod limits;
mod lookahead;
mod note;
pub mod tidy;
mod tokens;

pub(crate) use cursor::Cursor;
pub use cursor::fold;
pub use error::{Error, ErrorKind, Field, Location};
pub use limits::{MAX_RECORDS, MAX_VALUE};
pub use lookahead::from_utf_16;
pub use note::{Note, Parsed};
pub(crate) use tokens::{Count, Number};
