//! A fault of the problem's own programs. It costs a case, and never a verdict.

use strum::IntoStaticStr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defect {
    /// The name of the program or the input file at fault.
    pub file: String,
    pub kind: DefectKind,
    /// How many cases it has cost.
    pub count: usize,
    /// The shortest of those cases, or its start if it is long.
    pub input: String,
    /// What was said on that case.
    pub message: String,
    /// Whether the reference failed only on inputs of ours, which a loose validator may have let through.
    pub rests_on_validator: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DefectKind {
    Crashes,
    ExceedsLimit,
    /// The reference's checked build stops, or the checker refuses its output.
    FailsCheck,
    NotDeterministic,
    /// Its answer differs from another reference's, or from a given one.
    Disagrees,
    /// The validator refuses what it holds or prints.
    IllegalInput,
}

impl DefectKind {
    /// Whether it is only looked for on a case that the program fails.
    pub fn excuses_failure(self) -> bool {
        matches!(self, Self::FailsCheck | Self::NotDeterministic | Self::Disagrees)
    }
    /// Its name in JSON, which never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
