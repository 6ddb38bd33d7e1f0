//! Where in a source the fault seems to be, as plain data.

use std::ops::Range;

use strum::IntoStaticStr;

use crate::fact::Fact;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Localisation {
    pub source: String,
    /// The likeliest first.
    pub locations: Vec<Location>,
    /// The debug prints and opened files that hide another fault.
    pub clutter: Vec<Location>,
    /// The expressions that were followed, each with the id of the quantity that it holds.
    pub variables: Vec<(&'static str, String)>,
    /// What following them has established.
    pub account: Option<Fact>,
    /// The index of the finding that the account and the notes are about.
    pub finding: usize,
    pub own_run: Option<OwnRun>,
    /// Failing that, the run of the variables that are the head in the mended source. It can refute a
    /// belief, but too little is known to show it.
    pub head_run: Option<OwnRun>,
    /// How the checked build and the following of variables ended.
    pub tracing: Completion,
    pub repair: Repair,
}

/// How one stage of the work ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Completion {
    Done,
    #[default]
    Skipped,
    /// The deadline came before its budget was spent.
    CutShort,
}

/// One line, and all the evidence against it, the strongest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// Counted from 1.
    pub line: usize,
    pub notes: Vec<Note>,
    /// The index of the finding that it explains. A warning has none.
    pub finding: Option<usize>,
    pub confidence: Confidence,
}

/// How sure it is that a line is where the fault lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Confidence {
    /// Experiments only rank it above the other lines.
    Possible,
    /// The program was seen to go wrong there, or an edit there fixes much.
    Likely,
    /// An edit there makes every case pass.
    Verified,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub evidence: Evidence,
    /// The bytes of the source that it is about. They lie within one line.
    pub span: Range<usize>,
    pub fact: Fact,
    /// The input that shows it, if that is not the finding's.
    pub input: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Evidence {
    Edit,
    Crash,
    Sanitizer,
    Suspect,
    Trace,
    Profile,
    Mutants,
    Switch,
    Slice,
}

/// Something that works on a learner's own machine, and not on the contest's judge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habit {
    /// Both are counted from 1.
    pub line: usize,
    pub column: usize,
    pub fact: Fact,
    /// If not, it was forgiven here, and played no part in the verdict.
    pub is_harmful: bool,
}

/// One test, as the program's own variables went through it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnRun {
    pub input: String,
    /// From second 0. The head goes in a straight line from each to the next.
    pub steps: Vec<Step>,
    /// The second in which it first differs from the real run, if it does.
    pub divergence: Option<u128>,
    /// The second that it printed, if its head was followed that far and no further.
    pub end: Option<u128>,
    /// The other variables that it stores into, each with the lines that do so.
    pub others: Vec<(String, Vec<usize>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub second: u128,
    /// The head's x and y, in the real game's coordinates.
    pub head: (i64, i64),
    pub length: Option<u128>,
    /// The least and the greatest corner of a turtle's box.
    pub bounds: Option<[(i64, i64); 2]>,
    /// The line that moved the head, or the one that went wrong.
    pub line: usize,
    /// Of the followed variables and then the others, in their order. A value is empty until it is first seen.
    pub values: Vec<String>,
}

/// What came of the search for a small edit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Repair {
    #[default]
    NotSought,
    NotFound,
    /// The deadline came before the search's budget was spent.
    OutOfTime,
    /// An edit makes every case pass, but the checked build still stops at this line.
    FailsCheck {
        line: usize,
    },
    /// The whole mended source, and how many cases it was verified on.
    Verified {
        source: String,
        cases: usize,
        /// Whether it was then seen to fail in a round that the original never got to.
        fails_later: bool,
    },
}

impl Repair {
    pub fn completion(&self) -> Completion {
        match self {
            Self::NotSought => Completion::Skipped,
            Self::OutOfTime => Completion::CutShort,
            _ => Completion::Done,
        }
    }
}

impl Note {
    /// Spans that only touch count too.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.span.start <= other.span.end && other.span.start <= self.span.end
    }
}

impl Completion {
    /// Its name in JSON, which never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl Confidence {
    /// Its name in JSON, which never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl Evidence {
    /// Its name in JSON, which never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
