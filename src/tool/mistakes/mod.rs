//! The known mistakes. Each misread rule is a variant of a plain simulator; the engine knows none.

mod apple_snake;
mod belief;
mod contrast;
mod growing_snake;
mod turtle;

pub use self::belief::{Belief, Prediction};
pub use self::contrast::Contrast;
use super::cases::Case;
use crate::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mistake {
    // Misread rules: the wrong answer can be predicted.
    StopsAfterLastTurn,
    RepeatsTurns,
    LastRunIgnoresBody,
    LastRunTooShort,
    WallOneEarly,
    WallBeforeBody,
    StartCellFree,
    MissesSameLine,
    OldestHit,
    OneWayTurns,
    Overflow32,
    OneSecondShort,
    AppleStays,
    TailLeavesFirst,
    TimesAsGaps,
    TurnBeforeMove,
    RowsColumnsSwapped,
    ApplesZeroBased,
    LeftRightSwapped,
    StartLeftOut,
    MaximaOnly,
    EndPointOnly,
    CountsCells,
    BackTurnsAround,
    BoxCarriesOver,
    // Symptoms: seen in how the program behaves.
    ExtraOutput,
    CostGrowsWithBoard,
    ReadsPastTurns,
    DeepRecursion,
    ReadsAFile,
    OtherProblem,
    LiteralNewline,
}

use Mistake::*;

impl Mistake {
    /// Its name in reports and JSON, which never changes.
    pub const fn id(self) -> &'static str {
        match self {
            StopsAfterLastTurn => "stops-after-last-turn",
            RepeatsTurns => "repeats-turns",
            LastRunIgnoresBody => "last-run-ignores-body",
            LastRunTooShort => "last-run-too-short",
            WallOneEarly => "wall-one-early",
            WallBeforeBody => "wall-before-body",
            StartCellFree => "start-cell-free",
            MissesSameLine => "misses-same-line",
            OldestHit => "oldest-hit",
            OneWayTurns => "one-way-turns",
            Overflow32 => "overflow-32",
            OneSecondShort => "one-second-short",
            AppleStays => "apple-stays",
            TailLeavesFirst => "tail-leaves-first",
            TimesAsGaps => "times-as-gaps",
            TurnBeforeMove => "turn-before-move",
            RowsColumnsSwapped => "rows-columns-swapped",
            ApplesZeroBased => "apples-zero-based",
            LeftRightSwapped => "left-right-swapped",
            StartLeftOut => "start-left-out",
            MaximaOnly => "maxima-only",
            EndPointOnly => "end-point-only",
            CountsCells => "counts-cells",
            BackTurnsAround => "back-turns-around",
            BoxCarriesOver => "box-carries-over",
            ExtraOutput => "extra-output",
            CostGrowsWithBoard => "cost-grows-with-board",
            ReadsPastTurns => "reads-past-turns",
            DeepRecursion => "deep-recursion",
            ReadsAFile => "reads-a-file",
            OtherProblem => "other-problem",
            LiteralNewline => "literal-newline",
        }
    }

    pub fn is_symptom(self) -> bool {
        self >= ExtraOutput
    }

    /// A problem's misread rules, then its symptoms.
    pub fn all(problem: Problem) -> Vec<Self> {
        let symptoms: &[Self] = match problem {
            Problem::Turtle => &[],
            Problem::GrowingSnake => &[CostGrowsWithBoard, ReadsPastTurns],
            _ => &[ReadsPastTurns],
        };
        let everywhere = [ExtraOutput, DeepRecursion, ReadsAFile, OtherProblem, LiteralNewline];
        examples(problem)
            .iter()
            .map(|example| example.0)
            .chain(symptoms.iter().copied())
            .chain(everywhere)
            .collect()
    }

    /// A small input on which this misread rule gives a wrong answer.
    pub fn example(self, problem: Problem) -> Option<Case> {
        examples(problem)
            .iter()
            .find(|example| example.0 == self)
            .map(|example| Case::literal(problem, example.1))
    }
}

const fn examples(problem: Problem) -> &'static [(Mistake, &'static str)] {
    const SQUARE: &str = "1/3/1 L/1 L/1 L";
    const FULL_BOARD: &str = "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D";
    const ONE_TURN: &str = "2/0/1/1 D";
    match problem {
        Problem::Turtle => &[
            (StartLeftOut, "1/FLF"),
            (MaximaOnly, "1/FLF"),
            (EndPointOnly, "1/FBLF"),
            (CountsCells, "1/F"),
            (BackTurnsAround, "1/FLBF"),
            (BoxCarriesOver, "2/FRF/F"),
        ],
        Problem::GrowingSnake => &[
            (StopsAfterLastTurn, "1/0"),
            (RepeatsTurns, "1/1/1 L"),
            (LastRunIgnoresBody, SQUARE),
            (LastRunTooShort, "1/2/1 L/1 L"),
            (WallOneEarly, "1/1/1 L"),
            (WallBeforeBody, SQUARE),
            (StartCellFree, SQUARE),
            (MissesSameLine, "1/4/1 L/1 L/2 L/1 L"),
            (OldestHit, "2/5/1 L/1 L/1 R/1 R/1 R"),
            (OneWayTurns, "1/2/1 L/1 R"),
            (
                Overflow32,
                "100000000/21/100000000 L\
                 /1 L/200000000 R/1 R/200000000 L/1 L/200000000 R/1 R/200000000 L\
                 /1 L/200000000 R/1 R/200000000 L/1 L/200000000 R/1 R/200000000 L\
                 /1 L/200000000 R/1 R/200000000 L",
            ),
            (OneSecondShort, "1/0"),
        ],
        _ => &[
            (AppleStays, "3/2/1 2/1 3/4/2 D/3 D/4 D/5 D"),
            (TailLeavesFirst, "3/3/1 3/2 3/2 2/3/2 D/3 D/4 D"),
            (StartCellFree, FULL_BOARD),
            (TimesAsGaps, "2/0/2/1 D/2 D"),
            (TurnBeforeMove, ONE_TURN),
            (StopsAfterLastTurn, ONE_TURN),
            (LastRunIgnoresBody, FULL_BOARD),
            (RowsColumnsSwapped, "3/3/1 2/1 3/2 2/3/2 D/3 D/4 D"),
            (ApplesZeroBased, FULL_BOARD),
            (LeftRightSwapped, ONE_TURN),
            (OneWayTurns, "2/0/1/1 L"),
            (OneSecondShort, ONE_TURN),
        ],
    }
}
