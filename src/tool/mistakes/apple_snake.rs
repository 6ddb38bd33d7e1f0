//! The apple snake, second by second on an array, with a place for each misread rule.

use std::collections::VecDeque;

use super::Mistake::*;
use super::belief::{Belief, Detail, Played};
use crate::grid::{Heading, Leg, Point, Side};
use crate::snake::Cause;
use crate::tool::cases::SnakeCase;
use crate::tool::contest;
use crate::tool::scene::replay::End;

#[derive(Clone, Copy, Default)]
struct Square {
    /// The apple's place in the list.
    apple: Option<u8>,
    /// When the head entered it, if the program holds it to be body.
    entered: Option<u16>,
}

pub fn play(belief: &Belief, case: &SnakeCase) -> Option<Played> {
    if !contest::BOARD_SIZE.contains(&case.size)
        || !contest::APPLES.contains(&(case.apples.len() as u64))
    {
        return None;
    }
    let size = case.size as i64;
    let index = |cell: Point| {
        [cell.row(), cell.column()]
            .iter()
            .all(|it| (1..=size).contains(it))
            .then(|| ((cell.row() - 1) * size + cell.column() - 1) as usize)
    };
    let mut board = vec![Square::default(); (size * size) as usize];
    let mut apples = Vec::new();
    for cell in case.apples.iter().map(|&cell| misplaced(belief, cell)) {
        if let Some(square) = index(cell) {
            board[square].apple = Some(apples.len() as u8);
            apples.push((cell, None));
        }
    }
    board[0].entered = (!belief.has(StartCellFree)).then_some(0);

    let schedule = schedule(belief, case);
    let last_turn = schedule.last().map_or(0, |turn| turn.0);
    // Where turns come early, the list is used up a second before the last turn's own second ends.
    let list_ends = last_turn + u128::from(belief.has(TurnBeforeMove));
    let blind_after = belief
        .detail(LastRunIgnoresBody)
        .map(|it| if it == Detail::FromLastTurn { last_turn } else { list_ends });
    let (tail_first, apples_stay, stops) =
        (belief.detail(TailLeavesFirst), belief.has(AppleStays), belief.has(StopsAfterLastTurn));
    let tail_clears_last =
        belief.detail(StartCellFree) == Some(Detail::TailClearsLast) && tail_first.is_none();

    let (mut head, mut heading, mut now) = (Point::from_row_column(1, 1), Heading::East, 0);
    let (mut body, mut turns) = (VecDeque::from([0]), schedule.into_iter().peekable());
    let (mut legs, mut corner, mut meals) = (Vec::new(), (head, 0), Vec::new());
    let death = loop {
        if let Some((_, side)) = turns.next_if(|turn| turn.0 == now) {
            legs.push(Leg::new(corner.0, head, heading, corner.1));
            (corner, heading) = ((head, now), heading.turned(side));
        }
        if stops && now == list_ends {
            break None;
        }
        (head, now) = (head.moved(heading, 1), now + 1);
        let Some(square) = index(head) else { break Some(Cause::Wall) };
        let Square { apple, entered } = board[square];
        let is_vacated = body.front() == Some(&square)
            && tail_first.is_some_and(|it| apple.is_none() || it == Detail::EvenWhenEating);
        if let Some(entered) =
            entered.filter(|_| !is_vacated && blind_after.is_none_or(|second| now <= second))
        {
            break Some(Cause::Body { entered: entered.into() });
        }
        let left = if apple.is_none() { body.pop_front() } else { None };
        left.into_iter().for_each(|tail| board[tail].entered = None);
        board[square].entered = (!(tail_clears_last && left == Some(square))).then_some(now as u16);
        body.push_back(square);
        meals.extend(apple.map(|_| now));
        if let Some(apple) = board[square].apple.take_if(|_| !apples_stay) {
            apples[usize::from(apple)].1 = Some(now);
        }
    };
    legs.push(Leg::new(corner.0, head, heading, corner.1));
    let end = End { second: now, death: death.map(|cause| (head, cause)) };
    Some(Played { legs, apples, meals, end, outlives_turns: turns.next().is_none() })
}

fn misplaced(belief: &Belief, apple: Point) -> Point {
    let shift = i64::from(belief.has(ApplesZeroBased));
    let (row, column) = (apple.row() + shift, apple.column() + shift);
    if belief.has(RowsColumnsSwapped) {
        Point::from_row_column(column, row)
    } else {
        Point::from_row_column(row, column)
    }
}

/// Each turn, with the second at whose end the program takes it.
fn schedule(belief: &Belief, case: &SnakeCase) -> Vec<(u128, Side)> {
    let (mut written, mut due) = (0, 0);
    let timed = |&(gap, side): &(u64, Side)| {
        written += u128::from(gap);
        due = if belief.has(TimesAsGaps) { due + written } else { written };
        (due - u128::from(belief.has(TurnBeforeMove)), belief.side(side))
    };
    case.turns.iter().map(timed).collect()
}
