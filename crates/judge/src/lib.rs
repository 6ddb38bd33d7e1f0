//! Search, diagnose, shrink and observe: from a program to a [`Report`].
//!
//! All that the judge knows of a problem is its [`Rules`], and all that it knows of a program is an
//! [`Executor`]. It has no clock, thread or words. Its budgets count runs and it uses results in
//! case order, so a deterministic program gets the same report on any machine.

mod belief;
mod class;
mod confirm;
mod diagnosis;
mod executor;
mod fact;
mod findings;
mod investigate;
mod lens;
mod observe;
mod output;
mod pace;
mod report;
mod rng;
mod rules;
mod search;
mod session;
mod settings;
mod shrink;
pub mod symptom;
mod symptom_checks;
mod trial;

pub use belief::{Belief, Misreading, Mistake};
pub use executor::{
    Attempt, Crash, CrashKind, Ending, Error, Executor, Fidelity, FnExecutor, Job, MEGABYTE, Probe,
    Sink, Usage,
};
pub use fact::{Fact, Property, Value};
pub use investigate::judge;
pub use observe::{Observation, Statement, audit};
pub use report::{Diagnosis, Finding, Report, Verdict};
pub use rng::Rng;
pub use rules::{CrashCause, Exposure, Profile, Rules, Size};
pub use settings::{DEFAULT_SEED, Example, Observer, OtherProblem, Settings, Stage, Timer};
pub use shrink::{Shrunk, Tested, shrink};
