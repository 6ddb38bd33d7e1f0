//! `gridwalk judge`: the smallest input that breaks a program, and the rule that it misreads.

mod assess;
mod case_folder;
mod choose;
mod class;
mod clock;
mod fix;
mod foreign;
mod guess;
mod inputs;
mod interrupt;
mod options;
mod progress;
pub mod protection;
mod publish;
mod request;
mod run;
mod spinner;
mod submission;
mod target;
mod watch;

pub use options::Options;
pub use request::default_setup;
pub use run::run;
