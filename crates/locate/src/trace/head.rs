//! Recognises the head: two streams that move as its coordinates do, up to offset and sign.

use std::cmp::Reverse;

use gridwalk_engine::grid::Point;

use super::log::Trace;
use super::stream::{Change, Stream};
use super::truth::{Stride, Truth};

/// How many of the best streams for each axis are tried together.
const PAIRED: usize = 6;
/// Offsets are guessed from this many games.
const GUESSES: usize = 3;

/// One run of the instrumented program, beside the real game.
pub struct Game<'a, 't> {
    pub trace: &'a Trace<'t>,
    pub truth: Truth,
    pub is_passed: bool,
}

/// A stream whose values are `sign` × a coordinate + `offset`, and perhaps + the board's reach.
#[derive(Clone)]
pub struct Axis<'t> {
    pub stream: Stream<'t>,
    sign: i64,
    offset: i64,
    adds_reach: bool,
}

pub struct Head<'t> {
    /// For x and for y.
    pub axes: [Axis<'t>; 2],
    pub stride: Stride,
}

/// Where the program's head went, and for how long that was right.
pub struct Alignment {
    /// Each new cell, with the index of the event that shows it.
    pub cells: Vec<(usize, Point)>,
    /// The indexes of the moments at which the real head moves.
    pub moves: Vec<usize>,
    /// How many of the first cells are those of the moves.
    pub matched: usize,
}

impl Axis<'_> {
    fn shift(&self, truth: &Truth) -> i64 {
        self.offset.wrapping_add(if self.adds_reach { truth.reach } else { 0 })
    }

    pub fn decode(&self, value: i64, truth: &Truth) -> i64 {
        value.wrapping_sub(self.shift(truth)).wrapping_mul(self.sign)
    }

    pub fn encode(&self, coordinate: i64, truth: &Truth) -> i64 {
        (self.sign * coordinate).wrapping_add(self.shift(truth))
    }
}

impl<'t> Head<'t> {
    /// The best pair of streams, with the number of moves that it gets right.
    pub fn recognise(
        streams: &[Stream<'t>],
        games: &[Game],
        stride: Stride,
    ) -> Option<(Self, usize)> {
        let [xs, ys] = [0, 1].map(|axis| best_axes(streams, games, axis));
        let pairs = xs.iter().flat_map(|x| ys.iter().map(move |y| [x.clone(), y.clone()]));
        let scored = pairs.filter(|[x, y]| x.stream.label() != y.stream.label()).map(|axes| {
            let head = Self { axes, stride };
            let alignments: Vec<_> = games.iter().map(|game| head.align(game)).collect();
            (head, alignments)
        });
        // Of equals, a variable is better than an expression, and the first to move is the cause.
        let (head, alignments) = scored.min_by_key(|(head, alignments)| {
            let unwritten = head.axes.iter().filter(|axis| !axis.stream.is_written).count();
            let events =
                alignments.iter().flat_map(|it| &it.cells[..it.matched]).map(|cell| cell.0);
            (Reverse(events.clone().count()), unwritten, events.sum::<usize>())
        })?;
        let count = |holds: &dyn Fn(&Game, &Alignment) -> bool| {
            games.iter().zip(&alignments).filter(|(game, alignment)| holds(game, alignment)).count()
        };
        let turns = count(&|game, it| it.has_turned(game.truth.moments[0].head));
        // The tail goes the same way, but stays behind.
        let passed = count(&|game, _| game.is_passed);
        let whole = count(&|game, it| game.is_passed && it.is_whole(&game.truth));
        let is_head = 5 * turns >= games.len() && turns > 0 && 5 * whole >= 3 * passed;
        is_head.then(|| (head, alignments.iter().map(|it| it.matched).sum()))
    }

    /// The same variables in another version of the source, if it has them.
    pub fn among<'o>(&self, streams: &[Stream<'o>]) -> Option<Head<'o>> {
        let [x, y] = self.axes.each_ref().map(|Axis { stream, sign, offset, adds_reach }| {
            let is_same =
                |it: &&Stream| (it.label(), it.is_written) == (stream.label(), stream.is_written);
            let distance = |it: &&Stream| {
                (
                    it.node.line().abs_diff(stream.node.line()),
                    it.sites.len().abs_diff(stream.sites.len()),
                )
            };
            let stream = streams.iter().filter(is_same).min_by_key(distance)?.clone();
            Some(Axis { stream, sign: *sign, offset: *offset, adds_reach: *adds_reach })
        });
        Some(Head { axes: [x?, y?], stride: self.stride })
    }

    pub fn align(&self, Game { trace, truth, .. }: &Game) -> Alignment {
        let mut changes: Vec<(usize, usize, i64)> = (self.axes.iter().enumerate())
            .flat_map(|(index, axis)| {
                let changes = axis.stream.changes(trace).into_iter();
                changes.map(move |(event, value)| (event, index, axis.decode(value, truth)))
            })
            .collect();
        changes.sort();
        let mut alignment = Alignment { cells: Vec::new(), moves: truth.moves(), matched: 0 };
        let mut head = truth.moments[0].head;
        for (event, axis, coordinate) in changes {
            let from = head;
            *[&mut head.x, &mut head.y][axis] = coordinate;
            let is_right_so_far = alignment.matched == alignment.cells.len();
            let next = alignment.moves.get(alignment.matched).filter(|_| is_right_so_far);
            match next.map(|&index| (truth.moments[index], index + 1 == truth.moments.len())) {
                _ if head == from => continue,
                Some((next, _)) if next.head == head => alignment.matched += 1,
                // Between two tests, it goes back to the start one coordinate at a time.
                Some((next, _))
                    if next.second == 0 && coordinate == [next.head.x, next.head.y][axis] =>
                {
                    continue;
                }
                // The last leg is planned to its end, wherever the snake dies on it.
                Some((next, true))
                    if self.stride == Stride::Leg
                        && direction(from, head) == direction(from, next.head) =>
                {
                    alignment.matched += 1;
                }
                _ => {}
            }
            alignment.cells.push((event, head));
        }
        alignment
    }
}

impl Alignment {
    /// Whether it is right for as long as the walker lives.
    pub fn is_whole(&self, truth: &Truth) -> bool {
        self.matched + usize::from(truth.death.is_some()) >= self.moves.len()
    }

    /// Whether it is right through two turns, which no counter is.
    fn has_turned(&self, start: Point) -> bool {
        let cells: Vec<Point> =
            [start].into_iter().chain(self.cells[..self.matched].iter().map(|it| it.1)).collect();
        let mut axes: Vec<bool> = cells.windows(2).map(|pair| pair[0].x == pair[1].x).collect();
        axes.dedup();
        axes.len() > 2
    }
}

fn direction(from: Point, to: Point) -> [std::cmp::Ordering; 2] {
    [to.x.cmp(&from.x), to.y.cmp(&from.y)]
}

/// The streams that follow one coordinate for longest, the best first.
fn best_axes<'t>(streams: &[Stream<'t>], games: &[Game], axis: usize) -> Vec<Axis<'t>> {
    let series = |game: &Game| {
        let mut series: Vec<i64> =
            game.truth.moments.iter().map(|it| [it.head.x, it.head.y][axis]).collect();
        series.dedup();
        series
    };
    let all_series: Vec<Vec<i64>> = games.iter().map(series).collect();
    let mut scored = Vec::new();
    for stream in streams {
        let changes: Vec<_> = games.iter().map(|game| stream.changes(game.trace)).collect();
        let each = || games.iter().zip(&all_series).zip(&changes);
        let score = |coding: &Axis| -> usize {
            let matched = |((game, series), changes): ((&Game, &Vec<i64>), &Vec<Change>)| {
                let decoded = changes.iter().map(|change| coding.decode(change.1, &game.truth));
                let mut moved = decoded.peekable();
                moved.next_if_eq(&series[0]);
                moved.zip(&series[1..]).take_while(|(own, real)| own == *real).count()
            };
            each().map(matched).sum()
        };
        // Its first value is the start's, or else the first move's.
        let mut codings = Vec::new();
        for ((game, series), changes) in each().filter(|it| !it.1.is_empty()).take(GUESSES) {
            for (&coordinate, sign) in series.iter().take(2).flat_map(|it| [(it, 1), (it, -1)]) {
                let offset = changes[0].1.wrapping_sub(sign * coordinate);
                codings.extend([
                    (sign, offset, false),
                    (sign, offset.wrapping_sub(game.truth.reach), true),
                ]);
            }
        }
        codings.sort_by_cached_key(|&(sign, offset, adds_reach)| (adds_reach, offset, -sign));
        codings.dedup();
        let axes = codings.into_iter().map(|(sign, offset, adds_reach)| Axis {
            stream: stream.clone(),
            sign,
            offset,
            adds_reach,
        });
        scored.extend(
            axes.map(|axis| (Reverse(score(&axis)), axis))
                .min_by_key(|it| it.0)
                .filter(|it| it.0.0 > 0),
        );
    }
    scored.sort_by_cached_key(|(score, axis)| {
        (*score, !axis.stream.is_written, Reverse(axis.stream.sites.len()))
    });
    // One stream of each text is enough, and leaves room for the others.
    let mut best: Vec<Axis> = Vec::new();
    for (_, axis) in scored {
        if best.len() < PAIRED
            && best.iter().all(|other| other.stream.label() != axis.stream.label())
        {
            best.push(axis);
        }
    }
    best
}
