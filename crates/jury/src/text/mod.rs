//! Alters an input without knowing its format. Each result is only a guess, for a validator to judge.

mod dimension;
mod grow;
mod simplify;
mod table;
mod vary;

pub use grow::Growth;
pub use simplify::simpler;
pub use table::Table;
pub use vary::varied;
