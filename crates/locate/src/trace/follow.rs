//! Recognises the other quantities, by what each stream holds whenever the head is about to move.

use std::collections::HashMap;

use gridwalk_task::timeline::Body;

use super::head::{Alignment, Game, Head};
use super::log::Value;
use super::stream::Stream;
use super::truth::Moment;

/// A stream must agree with this share of the readings in games that the program passes.
const AGREEMENT_WHEN_PASSING: f64 = 0.9;
/// The same for all games. It is lower, because the faulty variable is the one that is sought.
const AGREEMENT: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Heading,
    Length,
    Clock,
    /// A side of the turtle's box: along x or y, and the least or the greatest.
    Bound {
        axis: usize,
        is_greatest: bool,
    },
}

pub struct Follower<'t> {
    pub quantity: Quantity,
    pub stream: Stream<'t>,
    coding: Coding,
}

enum Coding {
    /// The value is `sign` × the quantity + `offset`.
    Linear {
        sign: i64,
        offset: i64,
    },
    Table(HashMap<i64, Value>),
}

/// A time at which the streams are read, and the moment that they should show then.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    /// The index of the first event that is too late to count.
    pub event: usize,
    pub moment: Moment,
    pub is_end: bool,
}

impl Quantity {
    pub fn id(self) -> &'static str {
        match self {
            Self::Heading => "heading",
            Self::Length => "length",
            Self::Clock => "clock",
            Self::Bound { axis, is_greatest } => {
                [["west", "east"], ["south", "north"]][axis][usize::from(is_greatest)]
            }
        }
    }

    fn of(body: Body) -> Vec<Self> {
        let bound = |index: usize| Self::Bound { axis: index / 2, is_greatest: index % 2 == 1 };
        match body {
            Body::None => [Self::Heading].into_iter().chain((0..4).map(bound)).collect(),
            Body::Anchored => vec![Self::Heading, Self::Clock],
            Body::Trailing => vec![Self::Heading, Self::Length, Self::Clock],
        }
    }

    /// Only the box is read again at the end, where a turtle has no next move.
    pub fn at(self, Checkpoint { moment, is_end, .. }: Checkpoint) -> Option<i64> {
        Some(match self {
            Self::Bound { axis, is_greatest } => {
                let corner = if is_greatest { moment.bounds.high() } else { moment.bounds.low() };
                [corner.x, corner.y][axis]
            }
            _ if is_end => return None,
            Self::Heading => moment.heading as i64,
            Self::Length => moment.length as i64,
            Self::Clock => moment.second as i64,
        })
    }
}

impl Alignment {
    /// One before each move, up to and including the first wrong one.
    pub fn checkpoints(&self, game: &Game) -> Vec<Checkpoint> {
        let moments = &game.truth.moments;
        let moves = self.cells.iter().zip(&self.moves).take(self.matched + 1);
        let within_a_test = moves.filter(|(_, index)| moments[**index].second > 0);
        let mut checkpoints: Vec<_> = within_a_test
            .map(|(cell, index)| Checkpoint {
                event: cell.0,
                moment: moments[index - 1],
                is_end: false,
            })
            .collect();
        if self.matched == self.moves.len() && self.cells.len() == self.matched {
            checkpoints.push(Checkpoint {
                event: game.trace.events.len(),
                moment: game.truth.last(),
                is_end: true,
            });
        }
        checkpoints
    }
}

impl<'t> Follower<'t> {
    pub fn recognise(streams: &[Stream<'t>], head: &Head, games: &[Game]) -> Vec<Self> {
        let checkpoints: Vec<_> =
            games.iter().map(|game| head.align(game).checkpoints(game)).collect();
        let is_head =
            |stream: &Stream| head.axes.iter().any(|axis| axis.stream.label() == stream.label());
        let mut candidates = Vec::new();
        for stream in streams.iter().filter(|stream| !is_head(stream)) {
            let readings: Vec<(bool, Checkpoint, Option<Value>)> = (games.iter().zip(&checkpoints))
                .flat_map(|(game, checkpoints)| {
                    let values = stream.at(game, checkpoints);
                    checkpoints
                        .iter()
                        .zip(values)
                        .map(|(&checkpoint, value)| (game.is_passed, checkpoint, value))
                })
                .collect();
            for quantity in Quantity::of(games[0].truth.style.body) {
                candidates.extend(Self::fit(quantity, stream, &readings));
            }
        }
        candidates.sort_by(|(one, first), (other, second)| {
            let rank = |it: &Self| {
                (
                    !it.stream.is_written,
                    it.stream.node.text().contains('['),
                    usize::MAX - it.stream.sites.len(),
                )
            };
            other.total_cmp(one).then(rank(first).cmp(&rank(second)))
        });
        let mut followers: Vec<Self> = Vec::new();
        for (_, candidate) in candidates {
            if followers.iter().all(|it| {
                it.quantity != candidate.quantity && it.stream.label() != candidate.stream.label()
            }) {
                followers.push(candidate);
            }
        }
        let order = Quantity::of(games[0].truth.style.body);
        followers
            .sort_by_cached_key(|follower| order.iter().position(|&it| it == follower.quantity));
        followers
    }

    /// With the share of the readings that it agrees with.
    fn fit(
        quantity: Quantity,
        stream: &Stream<'t>,
        readings: &[(bool, Checkpoint, Option<Value>)],
    ) -> Option<(f64, Self)> {
        let pairs = || {
            readings.iter().filter_map(|(_, checkpoint, value)| {
                Some((quantity.at(*checkpoint)?, value.as_ref()?))
            })
        };
        let coding = if quantity == Quantity::Heading {
            let code = |heading| {
                Some((
                    heading,
                    commonest(pairs().filter(|it| it.0 == heading).map(|it| it.1))?.0.clone(),
                ))
            };
            let table: HashMap<i64, Value> = (0..4).filter_map(code).collect();
            let is_distinct =
                table.values().all(|code| table.values().filter(|&it| it == code).count() == 1);
            (is_distinct && table.len() > 1).then_some(Coding::Table(table))?
        } else {
            let offset = |sign: i64| {
                let (offset, count) =
                    commonest(pairs().filter_map(|(real, value)| {
                        Some(number(value)?.wrapping_sub(sign * real))
                    }))?;
                Some((count, sign, offset))
            };
            let signs: &[i64] =
                if matches!(quantity, Quantity::Bound { .. }) { &[1, -1] } else { &[1] };
            let (_, sign, offset) = signs.iter().filter_map(|&sign| offset(sign)).max()?;
            Coding::Linear { sign, offset }
        };
        let follower = Self { quantity, stream: stream.clone(), coding };
        // A constant agrees with a quantity that seldom changes, so its usual value does not count.
        let usual = commonest(readings.iter().filter_map(|it| quantity.at(it.1)))?.0;
        let share = |is_counted: &dyn Fn(bool, i64) -> bool| {
            let counted = readings
                .iter()
                .filter(|it| quantity.at(it.1).is_some_and(|real| is_counted(it.0, real)));
            let agreeing = counted
                .clone()
                .filter(|it| it.2.as_ref().is_some_and(|value| follower.agrees(it.1, value)));
            (agreeing.count() as f64 + 0.01) / (counted.count() as f64 + 0.01)
        };
        let overall = share(&|_, _| true);
        let is_telling =
            pairs().any(|it| it.0 != usual) && share(&|_, real| real != usual) >= AGREEMENT / 2.0;
        let is_sure = share(&|is_passed, _| is_passed) >= AGREEMENT_WHEN_PASSING;
        (is_telling && overall >= AGREEMENT && is_sure).then_some((overall, follower))
    }

    /// What it should hold, in the program's own coding.
    pub fn expected(&self, checkpoint: Checkpoint) -> Option<Value> {
        let real = self.quantity.at(checkpoint)?;
        match &self.coding {
            Coding::Linear { sign, offset } => {
                Some(Value::Integer(offset.wrapping_add(sign * real)))
            }
            Coding::Table(table) => table.get(&real).cloned(),
        }
    }

    pub fn agrees(&self, checkpoint: Checkpoint, value: &Value) -> bool {
        self.expected(checkpoint).is_none_or(|it| {
            it == *value || number(&it).is_some_and(|it| number(value) == Some(it))
        })
    }

    pub fn is_ahead(&self) -> bool {
        self.quantity == Quantity::Clock && matches!(self.coding, Coding::Linear { offset: 1, .. })
    }

    pub fn decode(&self, value: &Value) -> Option<i64> {
        match self.coding {
            Coding::Linear { sign, offset } => {
                number(value)?.checked_sub(offset)?.checked_mul(sign)
            }
            Coding::Table(_) => None,
        }
    }
}

impl Stream<'_> {
    /// Its latest value before each checkpoint.
    pub fn at(&self, game: &Game, checkpoints: &[Checkpoint]) -> Vec<Option<Value>> {
        let values: Vec<_> = self.values(game.trace).collect();
        let latest =
            |it: &Checkpoint| values[..values.partition_point(|value| value.0 < it.event)].last();
        checkpoints.iter().map(|checkpoint| latest(checkpoint).map(|it| it.1.clone())).collect()
    }
}

fn number(value: &Value) -> Option<i64> {
    match *value {
        Value::Integer(number) | Value::Size(number) => Some(number),
        _ => None,
    }
}

/// With how often it occurs. Of equals, it is the first.
fn commonest<T: Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let mut counts: HashMap<T, (usize, usize)> = HashMap::new();
    for (place, item) in items.enumerate() {
        counts.entry(item).or_insert((0, usize::MAX - place)).0 += 1;
    }
    counts.into_iter().max_by_key(|it| it.1).map(|(item, (count, _))| (item, count))
}
