//! What the two snakes share. Each implements [`Snake`], and [`SnakeRules`] does the rest.

mod case;
pub mod coverage;
mod death;
mod fresh;
pub mod kinds;
mod moment;
pub mod played;
mod profile;
mod rules;
mod simplify;
mod sketch;
mod steering;
mod stretch;
mod suite;
mod timeline;
mod variant;

pub use case::{Format, SnakeCase};
pub use death::{Collision, Death, Phase};
pub use rules::{COST_GROWS_WITH_BOARD, READS_PAST_TURNS, SnakeRules};
pub use sketch::{Sketch, Stroke};
pub use steering::{Plan, random_side};
pub use variant::{Generator, Snake};
