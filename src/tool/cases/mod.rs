//! Inputs as values: making strong ones, describing them, and making them simpler.

mod case;
mod death;
mod dice;
mod extremes;
pub mod kinds;
mod sights;
mod simplify;
mod snake_case;
mod steering;
mod stretch;
mod suite;
pub mod traits;
mod turtle;

pub use case::Case;
pub use death::{Death, Ending, Phase};
pub use dice::Dice;
pub use snake_case::{Line, SnakeCase};
pub use suite::suite;
