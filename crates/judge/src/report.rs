//! What judging found, as plain data.

use strum::IntoStaticStr;

use crate::answer::{Answer, Difference, Example};
use crate::belief::{Belief, Mistake};
use crate::defect::Defect;
use crate::executor::{Ending, Usage};
use crate::observe::Observation;
use crate::rules::Supply;
use crate::symptom;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub seed: u64,
    pub limits: Usage,
    /// The most that an exact run took.
    pub worst: Usage,
    /// Runs made to shrink a failure or to test a statement are not counted.
    pub cases_run: usize,
    pub cases_skipped: usize,
    /// The smallest of those that a limit other than the contest's has ended.
    pub unfinished: Option<Unfinished>,
    /// How many rounds of cases were begun.
    pub rounds: u64,
    /// The smallest input first.
    pub findings: Vec<Finding>,
    pub diagnosis: Option<Diagnosis>,
    /// Whether a diagnosis was attempted.
    pub gives_hints: bool,
    /// Whether the inputs were the caller's own.
    pub is_retry: bool,
    pub supply: Supply,
    /// Whether it fails, but on no case that the problem's author made.
    pub rests_on_validator: bool,
    /// If it passes: the first line that it breaks elsewhere than the answer, on the smallest case with one.
    pub line_breaks: Option<Difference>,
    /// If it passes: whether every case had the same answer.
    pub has_one_answer: bool,
    pub defects: Vec<Defect>,
    /// Whether the deadline ended the work before its budgets did.
    pub is_cut_short: bool,
    pub score: Option<Score>,
}

/// A run that proves nothing, since a right program could have ended as it did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub input: String,
    /// Of its file, if it came from one.
    pub name: Option<String>,
    pub ending: Ending,
}

/// How a program does on a set of cases that is the same for every program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub passed: usize,
    /// Those that overran a short limit, and were not given the full one.
    pub not_run: usize,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub input: String,
    pub answer: Answer,
    /// Of its file, if it came from one.
    pub name: Option<String>,
    pub ending: Ending,
    /// Of a long output, only the start and the end.
    pub output: String,
    pub errors: String,
    /// The index of the first answer that the program got wrong, and what it printed for it.
    pub first_wrong: Option<(usize, Option<i128>)>,
    /// `None` if it printed just the right answers, and failed only by how it ended.
    pub difference: Option<Difference>,
    /// More than one misread rule means that no input tells them apart.
    pub mistakes: Vec<Mistake>,
    /// The rules by which the program plays this case.
    pub belief: Option<Belief>,
    pub observations: Vec<Observation>,
    /// The name of the problem whose samples the program passes, if not this one.
    pub meant_for: Option<&'static str>,
    /// Whether the program had its input in the file that it opens.
    pub had_input_file: bool,
    /// Whether shrinking came to its end.
    pub is_smallest: bool,
    /// The input's dimensions, if even the smallest failing input is large.
    pub scale: Option<Vec<(&'static str, u128)>>,
    /// Whether further runs went the same way.
    pub is_repeatable: bool,
    /// Whether it ran out of time, and was seen to end soon after.
    pub is_only_late: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub belief: Belief,
    /// Other sets of as many mistakes, which no known input tells from the belief.
    pub alternatives: Vec<Vec<Mistake>>,
    /// How many of the program's answers the belief predicts, and how many of those are wrong.
    pub predicted: usize,
    pub wrong: usize,
}

impl Verdict {
    /// Its name in JSON and in saved files, which never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl Finding {
    pub fn verdict(&self) -> Verdict {
        match self.ending {
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::OutOfTime { .. } => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput(_) => Verdict::OutputLimit,
        }
    }

    /// Whether it is about debug output or an input file, which may hide another fault.
    pub fn is_clutter(&self) -> bool {
        [symptom::READS_A_FILE, symptom::EXTRA_OUTPUT].iter().any(|it| self.mistakes.contains(it))
    }

    /// Its first wrong answer, read as a second of the game.
    pub fn printed_second(&self) -> Option<u128> {
        u128::try_from(self.first_wrong?.1?).ok()
    }

    pub fn example(&self) -> Example {
        Example { input: self.input.clone(), answer: self.answer.clone() }
    }
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.findings.first().map_or(Verdict::Accepted, Finding::verdict)
    }

    /// All that was named, rules and symptoms alike, in the order of the findings.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        let found = self.findings.iter().flat_map(|finding| finding.mistakes.iter().copied());
        for mistake in found.chain(self.masked()) {
            if !mistakes.contains(&mistake) {
                mistakes.push(mistake);
            }
        }
        mistakes
    }

    /// The diagnosed mistakes that have no finding, because the others cancel them in every case.
    pub fn masked(&self) -> impl Iterator<Item = Mistake> + '_ {
        let diagnosed = self.diagnosis.iter().flat_map(|diagnosis| diagnosis.belief.mistakes());
        diagnosed.filter(|mistake| self.findings.iter().all(|it| !it.mistakes.contains(mistake)))
    }
}

impl Diagnosis {
    /// `mistake`, and whatever stands in its place in an alternative.
    pub(crate) fn with_alternatives(&self, mistake: Mistake) -> Vec<Mistake> {
        let mut mistakes = vec![mistake];
        for &other in self.alternatives.iter().filter(|set| !set.contains(&mistake)).flatten() {
            if !mistakes.contains(&other) && self.belief.mistakes().all(|own| own != other) {
                mistakes.push(other);
            }
        }
        mistakes
    }
}
