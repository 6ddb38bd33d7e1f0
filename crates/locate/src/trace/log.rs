//! What the probes logged in one run.
//!
//! Each writes a line `@gw SITE TAGVALUE` to standard error. The tags are `i` for a number, `b`
//! for a truth value, `c` for a character's code, `n` for a container's size, `p` for a pair and
//! `t` for the start of a text, with NUL for a line feed. A site falls silent after 1,500 lines,
//! so a long loop cannot drown the rest.
//!
//! An attachment's four lines are the fuel, a site, a time counted from 1, and the value that the
//! site's expression is to have at that time. Such a run logs nothing, unless the site is -1. Then a
//! runtime with a cheap clock also writes `@gw-slow SITE TIME NANOSECONDS` for each pause of over
//! 20 µs between that site and the next.

use std::fmt;
use std::ops::Range;
use std::time::Duration;

use super::instrument::{Instrumented, Role, Site};
use crate::syntax::{Kind, Node};

/// As in each runtime.
pub const MOST_EVENTS_PER_SITE: usize = 1500;
/// A text of so many letters may have been cut by its probe.
const MOST_LETTERS: usize = 10;

pub struct Trace<'t> {
    pub events: Vec<Event<'t>>,
    /// For each site, the indexes of its events.
    pub by_site: Vec<Vec<usize>>,
    /// For each site, the long pauses that followed it in a timed run.
    pub pauses: Vec<Pauses>,
}

#[derive(Clone, Copy, Default)]
pub struct Pauses {
    pub count: usize,
    /// How often the site had run by the last of them.
    pub out_of: usize,
    pub total: Duration,
}

#[derive(Clone)]
pub struct Event<'t> {
    pub node: Node<'t>,
    pub role: Role,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Integer(i64),
    /// Any other number, as the language prints it, such as `1.5` or `inf`.
    Number(String),
    Truth(bool),
    Size(i64),
    Pair(i64, i64),
    Text(String),
    Unknown,
}

impl Value {
    fn parse(text: &str) -> Option<Self> {
        let (tag, rest) = text.split_at_checked(1)?;
        Some(match tag {
            "i" => rest.parse().map_or_else(|_| Self::Number(rest.into()), Self::Integer),
            "b" => Self::Truth(rest == "1"),
            "c" => Self::Text(char::from_u32(rest.parse().ok()?)?.into()),
            "n" => Self::Size(rest.parse().ok()?),
            "p" => {
                let (first, second) = rest.split_once(' ')?;
                Self::Pair(first.parse().ok()?, second.parse().ok()?)
            }
            "t" => Self::Text(rest.replace('\0', "\n")),
            _ => return None,
        })
    }

    pub fn is_true(&self) -> bool {
        !matches!(self, Self::Integer(0) | Self::Size(0) | Self::Truth(false))
    }

    pub fn may_be_cut(&self) -> bool {
        matches!(self, Self::Text(text) if text.chars().count() >= MOST_LETTERS)
    }

    /// Whether it displays as the learner would print it.
    pub fn is_shown(&self) -> bool {
        !matches!(self, Self::Size(_) | Self::Unknown)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(number) | Self::Size(number) => write!(formatter, "{number}"),
            Self::Number(number) => formatter.write_str(number),
            Self::Truth(truth) => write!(formatter, "{truth}"),
            Self::Pair(first, second) => write!(formatter, "({first}, {second})"),
            Self::Text(text) if self.may_be_cut() => {
                write!(formatter, "{text:?}…")
            }
            Self::Text(text) => write!(formatter, "{text:?}"),
            Self::Unknown => formatter.write_str("?"),
        }
    }
}

impl<'t> Trace<'t> {
    pub fn read(instrumented: &Instrumented<'t>, errors: &str) -> Self {
        let sites = instrumented.sites.len();
        let (by_site, pauses) = (vec![Vec::new(); sites], pauses(sites, errors));
        let mut trace = Self { events: Vec::new(), by_site, pauses };
        for line in errors.lines().filter_map(|line| line.strip_prefix("@gw ")) {
            if let Some((site, value)) = line.split_once(' ')
                && let Ok(site) = site.parse::<usize>()
                && let Some(&Site { node, role }) = instrumented.sites.get(site)
            {
                trace.by_site[site].push(trace.events.len());
                trace.events.push(Event {
                    node,
                    role,
                    value: Value::parse(value).unwrap_or(Value::Unknown),
                });
            }
        }
        trace
    }

    /// The events with these indexes, each with its own.
    pub fn within(
        &self,
        window: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = (usize, &Event<'t>)> + Clone {
        window.map(|index| (index, &self.events[index]))
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = (usize, &Event<'t>)> + Clone {
        self.within(0..self.events.len())
    }

    /// What `node` was, as a part of the expression or statement whose event has this index.
    pub fn value_of(&self, node: Node<'t>, index: usize) -> Option<Value> {
        let (node, whole) = (node.bare(), self.events[index].node);
        if let Some(number) = node.integer() {
            return Some(Value::Integer(number));
        } else if node.is(Kind::Text) {
            return node.quoted().map(|text| Value::Text(text.into()));
        }
        let earlier = self.events[..index].iter().rev().take_while(|event| event.node != whole);
        earlier
            .filter(|event| event.role == Role::Read)
            .find(|event| event.node == node)
            .map(|event| event.value.clone())
    }

    /// `node` as it is written, but with the value of each subscript.
    pub fn resolved(&self, node: Node<'t>, index: usize) -> String {
        let (array, subscripts) = node.subscripts();
        subscripts.iter().fold(array.text().into(), |text: String, &subscript| {
            let value = self.value_of(subscript, index).filter(Value::is_shown);
            format!(
                "{text}[{}]",
                value.map_or_else(|| subscript.text().into(), |it| it.to_string())
            )
        })
    }

    /// The values that the expression of this event saw, as in `board[0][1] = 2, n = 3`.
    pub fn operands(&self, index: usize) -> String {
        let (whole, mut shown) = (self.events[index].node, Vec::<(Node, String)>::new());
        for node in whole
            .subtree()
            .filter(|it| matches!(it.kind(), Kind::Name | Kind::Index | Kind::Member | Kind::Call))
        {
            let value = if node == whole {
                Some(self.events[index].value.clone())
            } else {
                self.value_of(node, index)
            };
            if let Some(value) =
                value.filter(|it| it.is_shown() && !(node == whole && node.is(Kind::Call)))
                && shown
                    .iter()
                    .all(|(outer, _)| !outer.contains(node) && outer.text() != node.text())
            {
                shown.push((node, format!("{} = {value}", self.resolved(node, index))));
            }
        }
        shown.into_iter().map(|(_, text)| text).collect::<Vec<_>>().join(", ")
    }
}

fn pauses(sites: usize, errors: &str) -> Vec<Pauses> {
    let mut by_site = vec![Pauses::default(); sites];
    for line in errors.lines().filter_map(|line| line.strip_prefix("@gw-slow ")) {
        let numbers: Vec<u64> = line.split(' ').filter_map(|it| it.parse().ok()).collect();
        if let [site, time, nanoseconds] = numbers[..]
            && let Some(pauses) = by_site.get_mut(site as usize)
        {
            pauses.count += 1;
            pauses.out_of = time as usize;
            pauses.total += Duration::from_nanos(nanoseconds);
        }
    }
    by_site
}
