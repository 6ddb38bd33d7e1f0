//! The turtle's programs as timelines.

use std::io::BufRead;
use std::{iter, mem};

use gridwalk_engine::grid::{Heading, Leg, Point, Rect};
use gridwalk_engine::input::Error;
use gridwalk_engine::read::Reader;
use gridwalk_engine::turtle::{Program, Walk};
use gridwalk_judge::Belief;

use super::simulator;
use crate::definition::Opened;
use gridwalk_task::timeline::{Axes, Body, End, InputLine, Listing, Path, Replay, Style, Timeline};

/// How many programs are listed on each side of the one shown, and how many letters of each.
const NEIGHBOURS: usize = 20;
const NEIGHBOUR_LETTERS: usize = 60;

/// The part of an input that is listed beside one of its programs.
struct Window {
    total: usize,
    shown: usize,
    /// Each with its index.
    programs: Vec<(usize, Program)>,
}

/// Holds only the program with this index, and the starts of its neighbours.
pub fn open(input: &mut dyn BufRead, shown: usize) -> Result<Opened, Error> {
    let (mut reader, mut window) =
        (Reader::new(input), Window { total: 0, shown, programs: Vec::new() });
    loop {
        let kept = match window.total.abs_diff(shown) {
            0 => usize::MAX,
            1..=NEIGHBOURS => NEIGHBOUR_LETTERS,
            _ => 0,
        };
        let Some(program) = reader.next_prefix(kept).transpose()? else { break };
        if kept > 0 {
            window.programs.push((window.total, program));
        }
        window.total += 1;
    }
    let program = window.programs.iter().find(|&&(index, _)| index == shown);
    let timeline = program.map(|(_, program)| {
        timeline(Point::ORIGIN, Heading::North, program, Box::new(Obeyed(program.clone())))
    });
    Ok(Opened {
        test_count: window.total,
        replay: timeline.map(|timeline| Replay { timeline, listing: Box::new(window) }),
        notes: reader.notes().to_vec(),
    })
}

pub fn believed(belief: &Belief, programs: &[Program], index: usize) -> Timeline {
    let (start, recording) = simulator::record(belief, programs, index);
    timeline(start.position, start.heading, &programs[index], Box::new(recording))
}

fn timeline(
    start: Point,
    first_heading: Heading,
    program: &Program,
    path: Box<dyn Path>,
) -> Timeline {
    Timeline {
        style: Style { axes: Axes::Cartesian, body: Body::None },
        start,
        first_heading,
        walls: None,
        apples: Vec::new(),
        meals: Vec::new(),
        end: End { second: program.commands().len() as u128, death: None },
        path,
    }
}

/// The turtle at each second from 0.
fn walks(program: &Program) -> impl Iterator<Item = Walk> + '_ {
    let steps = program.commands().scan(Walk::default(), |walk, command| {
        walk.step(command);
        Some(*walk)
    });
    iter::once(Walk::default()).chain(steps)
}

struct Obeyed(Program);

impl Path for Obeyed {
    fn legs(&self) -> Box<dyn Iterator<Item = Leg> + '_> {
        Box::new(self.0.legs())
    }

    fn turns(&self) -> Box<dyn Iterator<Item = (u128, Heading)> + '_> {
        let mut last = Heading::North;
        let headings = (0..).zip(walks(&self.0).map(|walk| walk.heading()));
        Box::new(headings.filter(move |&(_, heading)| mem::replace(&mut last, heading) != heading))
    }

    fn boxes(&self) -> Box<dyn Iterator<Item = Rect> + '_> {
        Box::new(walks(&self.0).map(|walk| walk.bounds()))
    }
}

impl Listing for Window {
    fn lines(&self) -> Box<dyn Iterator<Item = (usize, InputLine<'_>)> + '_> {
        let programs = self.programs.iter().map(|(index, program)| {
            let line =
                if *index == self.shown { InputLine::Commands } else { InputLine::OtherCommands };
            (index + 2, line(program))
        });
        Box::new(iter::once((1, InputLine::Number(self.total as u64))).chain(programs))
    }
}
