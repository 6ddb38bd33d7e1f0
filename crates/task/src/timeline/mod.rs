//! A walk from start to end, whoever played it: the engine, or a program with a mistake.

mod contrast;
pub mod events;
mod own_run;
mod path;
mod replay;
mod walk;

pub use contrast::Contrast;
pub use path::{Path, Recording};
pub use replay::{InputLine, Listing, Replay};
pub use walk::{Axes, Body, End, Pose, Style, Timeline};
