//! The parts of the site that speak of a problem, as HTML.

pub mod catalogue;
pub mod play;
pub mod sketch;
pub mod statement;
pub mod syntax_error;
