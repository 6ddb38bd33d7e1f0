//! Many submissions in one table: on a terminal, on a page, and as a spreadsheet.

pub mod csv;
mod evidence;
mod groups;
pub mod page;
mod row;
pub mod terminal;

pub use row::Row;
