//! The apple snake, second by second on an array, with a place for each misread rule.

use std::collections::VecDeque;

use gridwalk_engine::grid::{Heading, Leg, Point, Rect, Side};
use gridwalk_engine::snake::Cause;
use gridwalk_judge::Belief;

use super::mistakes::*;
use super::range::{MOST_APPLES, MOST_SIZE};
use crate::snake::SnakeCase;
use crate::snake::played::{self, Played};
use gridwalk_task::timeline::End;

const START: Point = Point::from_row_column(1, 1);

#[derive(Clone, Copy, Default)]
struct Square {
    /// The apple's place in the list.
    apple: Option<u8>,
    /// When the head entered it, if the program holds it to be body.
    entered: Option<u16>,
}

pub fn play(belief: &Belief, case: &SnakeCase) -> Option<Played> {
    if case.size > MOST_SIZE || case.apples.len() as u64 > MOST_APPLES {
        return None;
    }
    let (bounds, width) = (believed_board(belief, case.size as i64), case.size as usize + 2);
    let index = |cell: Point| {
        bounds.contains(cell).then(|| cell.row() as usize * width + cell.column() as usize)
    };
    let mut board = vec![Square::default(); width * width];
    let mut apples = Vec::new();
    for cell in case.apples.iter().map(|&cell| believed_apple(belief, cell)) {
        if let Some(square) = index(cell) {
            board[square].apple = Some(apples.len() as u8);
        }
        // One that is shifted off the board is still drawn, since that shows the mistake.
        apples.push((cell, None));
    }
    let start = index(START)?;
    board[start].entered = (!belief.has(&START_CELL_FREE)).then_some(0);

    let schedule = schedule(belief, case);
    let last_turn = schedule.last().map_or(0, |&(second, _)| second);
    // A program that turns early is through its list one second after its last turn.
    let list_ends = last_turn + u128::from(belief.has(&TURN_BEFORE_MOVE));
    let blind_after = belief.form(&LAST_RUN_IGNORES_BODY).map(|start| match start {
        LastRunStart::AfterList => list_ends,
        LastRunStart::AtLastTurn => last_turn,
    });
    let (tail_leaves, fallback) =
        (belief.form(&TAIL_LEAVES_FIRST), belief.form(&STOPS_AFTER_LAST_TURN));
    let (tail_stays, never_grows) = (belief.has(&TAIL_STAYS), belief.has(&NEVER_GROWS));
    let (apples_stay, skipping) = (belief.has(&APPLE_STAYS), belief.form(&APPLE_SKIPS_TURN));
    let tail_clears_last =
        belief.form(&START_CELL_FREE) == Some(TailClears::AfterHeadMarks) && tail_leaves.is_none();

    let (mut head, mut heading, mut now, mut has_eaten) = (START, Heading::East, 0, false);
    let (mut body, mut turns) = (VecDeque::from([start]), VecDeque::from(schedule));
    let (mut legs, mut corner, mut meals) = (Vec::new(), (head, 0), Vec::new());
    let death = loop {
        if let Some(&(_, side)) = turns.front().filter(|&&(second, _)| second == now) {
            let skipped = skipping.filter(|_| has_eaten);
            if skipped != Some(LaterTurns::Lost) {
                turns.pop_front();
            }
            if skipped.is_none() {
                legs.push(Leg::new(corner.0, head, heading, corner.1));
                (corner, heading) = ((head, now), heading.turned(side));
            }
        }
        if fallback.is_some() && now == list_ends {
            break None;
        }
        (head, now) = (head.moved(heading, 1), now + 1);
        let Some(square) = index(head) else { break Some(Cause::Wall) };
        let Square { apple, entered } = board[square];
        let is_vacated = body.front() == Some(&square)
            && tail_leaves.is_some_and(|when| apple.is_none() || when == TailLeaves::Always);
        let is_blind = blind_after.is_some_and(|second| now > second);
        if let Some(entered) = entered.filter(|_| !is_vacated && !is_blind) {
            break Some(Cause::Body { entered: entered.into() });
        }

        has_eaten = apple.is_some();
        let grows = tail_stays || (has_eaten && !never_grows);
        let tail = if grows { None } else { body.pop_front() };
        match tail {
            Some(tail) => board[tail].entered = None,
            None => meals.push(now),
        }
        board[square].entered = (!(tail_clears_last && tail == Some(square))).then_some(now as u16);
        body.push_back(square);
        if let Some(apple) = board[square].apple.take_if(|_| !apples_stay) {
            apples[usize::from(apple)].1 = Some(now);
        }
    };
    legs.push(Leg::new(corner.0, head, heading, corner.1));
    let end = End { second: now, death: death.map(|cause| (head, cause)) };
    let shortfall = belief.form(&ONE_SECOND_SHORT);
    Some(Played {
        legs,
        board: belief.has(&WALL_ONE_LATE).then_some(bounds),
        apples,
        meals,
        end,
        outlives_turns: turns.is_empty(),
        printed: played::printed(end, fallback, shortfall),
        is_one_short: shortfall.is_some(),
    })
}

fn believed_board(belief: &Belief, size: i64) -> Rect {
    let shift = |wall: Heading| {
        let is_among = |walls: Option<Walls>| walls.is_some_and(|walls| walls.contains(&wall));
        i64::from(is_among(belief.form(&WALL_ONE_LATE)))
            - i64::from(is_among(belief.form(&WALL_ONE_EARLY)))
    };
    let [north, east, south, west] = Heading::ALL.map(shift);
    Rect::spanning(
        Point::from_row_column(1 - north, 1 - west),
        Point::from_row_column(size + south, size + east),
    )
}

fn believed_apple(belief: &Belief, written: Point) -> Point {
    displaced(belief, written, 1)
}

/// The inverse of [`believed_apple`].
pub fn written_apple(belief: &Belief, believed: Point) -> Point {
    displaced(belief, believed, -1)
}

fn displaced(belief: &Belief, apple: Point, sign: i64) -> Point {
    let shift = sign * i64::from(belief.has(&APPLES_ZERO_BASED));
    let (row, column) = (apple.row() + shift, apple.column() + shift);
    if belief.has(&ROWS_COLUMNS_SWAPPED) {
        Point::from_row_column(column, row)
    } else {
        Point::from_row_column(row, column)
    }
}

/// Each turn, with the second at whose end the program takes it.
fn schedule(belief: &Belief, case: &SnakeCase) -> Vec<(u128, Side)> {
    let (as_gaps, is_early) = (belief.has(&TIMES_AS_GAPS), belief.has(&TURN_BEFORE_MOVE));
    let (only_side, is_mirrored) = (belief.form(&ONE_WAY_TURNS), belief.has(&LEFT_RIGHT_SWAPPED));
    let mut due = 0;
    let turns = case.written_turns().map(|turn| {
        due = u128::from(turn.time()) + if as_gaps { due } else { 0 };
        let side = if is_mirrored { turn.side().opposite() } else { turn.side() };
        (due - u128::from(is_early), only_side.unwrap_or(side))
    });
    turns.collect()
}
