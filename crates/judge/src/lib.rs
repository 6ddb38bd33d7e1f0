//! Search, diagnose, shrink and observe: from a program to a [`Report`].
//!
//! All that the judge knows of a problem is its [`Rules`], and all that it knows of a program is an
//! [`Executor`]. It has no clock, thread or words. Its budgets count runs and it uses results in
//! case order, so a deterministic program gets the same report on any machine.

mod access;
mod answer;
mod assessment;
mod belief;
mod builder;
mod confirm;
mod decoding;
mod defect;
mod diagnosis;
mod executor;
mod exit;
mod fact;
mod failure_class;
mod findings;
mod flaw;
mod input_files;
mod investigate;
mod known_faults;
mod location;
mod observe;
mod output;
mod pace;
mod python_modules;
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

pub use access::{Access, DENIAL_PHRASES, shows_denial};
pub use answer::{Answer, Checker, Comparison, Difference, Example, Tolerance};
pub use assessment::{Assessment, Judgement};
pub use belief::{Belief, Misreading, Mistake};
pub use builder::{Build, Builder, Flavour, Rejection};
pub use decoding::decoded;
pub use defect::{Defect, DefectKind};
pub use executor::{
    ATTACHMENT, Attempt, Crash, CrashKind, Ending, Error, Executor, Fidelity, FnExecutor, Job,
    MEGABYTE, Probe, Sink, Usage,
};
pub use exit::{Exit, OUTPUT_LIMIT};
pub use fact::{Fact, Property, Value};
pub use flaw::{Broken, Flaw};
pub use input_files::{is_input_file, localise_input_files, relative_standard_input};
pub use investigate::judge;
pub use location::{
    Completion, Confidence, Evidence, Habit, Localisation, Location, Note, OwnRun, Repair, Step,
};
pub use observe::{Observation, Statement, audit};
pub use output::Output;
pub use python_modules::is_standard_python_module;
pub use report::{Diagnosis, Finding, Report, Score, Unfinished, Verdict};
pub use rng::{Rng, Stream};
pub use rules::{CrashCause, Exposure, Profile, Rules, Size, Supply};
pub use search::default_run;
pub use settings::{DEFAULT_SEED, Observer, OtherProblem, Settings, Stage, Timer};
pub use shrink::{Shrunk, Tested, shrink};
