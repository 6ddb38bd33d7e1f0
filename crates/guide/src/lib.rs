//! The built-in problems in words and pictures, for the commands and the site's views that are about them.

pub mod catalogue;
pub mod check;
mod showing;
pub mod site;
pub mod statement;

pub use showing::showing;
