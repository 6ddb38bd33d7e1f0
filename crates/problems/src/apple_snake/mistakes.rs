//! The ways in which people misread the apple snake's rules.

use gridwalk_engine::grid::Heading::{self, East, North, South, West};
use gridwalk_engine::grid::Side;
use gridwalk_judge::{Misreading, misreadings};

use crate::snake::played::{Fallback, Shortfall};

const FULL_BOARD: &str = "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D";
const ONE_TURN: &str = "2/0/1/1 D";

misreadings! {
    APPLE_STAYS = Misreading::new("apple-stays", "3/2/1 2/1 3/4/2 D/3 D/4 D/5 D");
    TAIL_LEAVES_FIRST: TailLeaves = Misreading::new("tail-leaves-first", "3/3/1 3/2 3/2 2/3/2 D/3 D/4 D")
        .forms(&[TailLeaves::UnlessEating, TailLeaves::Always]);
    START_CELL_FREE: TailClears = Misreading::new("start-cell-free", FULL_BOARD)
        .forms(&[TailClears::BeforeHeadMarks, TailClears::AfterHeadMarks]);
    TIMES_AS_GAPS = Misreading::new("times-as-gaps", "2/0/2/1 D/2 D");
    TURN_BEFORE_MOVE = Misreading::new("turn-before-move", ONE_TURN);
    STOPS_AFTER_LAST_TURN: Fallback = Misreading::new("stops-after-last-turn", ONE_TURN)
        .forms(Fallback::ALL)
        .excluding(&["last-run-ignores-body"]);
    LAST_RUN_IGNORES_BODY: LastRunStart = Misreading::new("last-run-ignores-body", FULL_BOARD)
        .forms(&[LastRunStart::AfterList, LastRunStart::AtLastTurn]);
    ROWS_COLUMNS_SWAPPED = Misreading::new("rows-columns-swapped", "3/3/1 2/1 3/2 2/3/2 D/3 D/4 D");
    APPLES_ZERO_BASED = Misreading::new("apples-zero-based", FULL_BOARD);
    LEFT_RIGHT_SWAPPED = Misreading::new("left-right-swapped", ONE_TURN);
    ONE_WAY_TURNS: Side = Misreading::new("one-way-turns", "2/0/1/1 L")
        .forms(&[Side::Right, Side::Left])
        .excluding(&["left-right-swapped"]);
    ONE_SECOND_SHORT: Shortfall = Misreading::new("one-second-short", ONE_TURN).forms(Shortfall::ALL);
    /// Apples and the tail's timing make no difference to a body that never shrinks.
    TAIL_STAYS = Misreading::new("tail-stays", "2/0/3/1 D/2 D/3 D").excluding(&[
        "never-grows", "apple-stays", "tail-leaves-first", "rows-columns-swapped", "apples-zero-based",
    ]);
    NEVER_GROWS = Misreading::new("never-grows", FULL_BOARD);
    WALL_ONE_EARLY: Walls = Misreading::new("wall-one-early", ONE_TURN)
        .forms::<Walls>(&[&[East, South], &[East], &[South]]);
    WALL_ONE_LATE: Walls = Misreading::new("wall-one-late", "2/0/1/5 D")
        .forms::<Walls>(&[&[East, South], &[East], &[South], &[North, West], &[North], &[West], &Heading::ALL])
        .excluding(&["wall-one-early"]);
    APPLE_SKIPS_TURN: LaterTurns = Misreading::new("apple-skips-turn", "2/1/1 2/1/1 D")
        .forms(&[LaterTurns::Taken, LaterTurns::Lost]);
}

/// The walls that are misplaced, each by the heading that runs into it.
pub type Walls = &'static [Heading];

/// When the tail's cell is free for the head.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TailLeaves {
    UnlessEating,
    Always,
}

/// The order matters when the head enters the very cell that the tail leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TailClears {
    BeforeHeadMarks,
    AfterHeadMarks,
}

/// The two differ only in a program that also turns a second early.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LastRunStart {
    AfterList,
    AtLastTurn,
}

/// What becomes of the turns after a skipped one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LaterTurns {
    Taken,
    /// The skipped turn stays at the front of a queue for good.
    Lost,
}
