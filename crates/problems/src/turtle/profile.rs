//! What can be said of a turtle's input, and of a wrong area.

use std::collections::HashSet;

use gridwalk_engine::grid::{Heading, Point, Rect, Side};
use gridwalk_engine::turtle::{Command, Program, Walk};
use gridwalk_judge::{Fact, Profile, Property};
use gridwalk_task::heading_name;

use super::case::TurtleCase;
use crate::vocabulary::{headed, turning};

pub fn profile(case: &TurtleCase) -> Profile {
    let mut profile = Profile::default();
    let (mut moves, mut most_spins, mut furthest) = (HashSet::new(), 0, 0);
    for (index, program) in case.0.iter().enumerate() {
        // For each letter, the headings in which it comes.
        let (mut walk, mut seen, mut spins) = (Walk::default(), [[false; 4]; 4], 0_i64);
        for command in program.commands() {
            seen[command as usize][walk.heading() as usize] = true;
            spins += i64::from(command == Command::Right) - i64::from(command == Command::Left);
            most_spins = most_spins.max(spins.unsigned_abs());
            walk.step(command);
        }
        for (command, headings) in Command::ALL.into_iter().zip(seen) {
            moves.extend(
                Heading::ALL
                    .into_iter()
                    .filter(|&it| headings[it as usize])
                    .map(|it| (command, it)),
            );
        }
        furthest =
            Heading::ALL.map(|it| reach(walk.bounds(), it)).into_iter().fold(furthest, i64::max);
        add_shape(&mut profile, program, &walk, index + 1 < case.0.len());
    }
    for (command, heading) in moves {
        profile.properties.extend(properties_of(command, heading));
    }
    let longest = case.0.iter().map(|program| program.commands().len()).max().unwrap_or(0);
    profile.dimensions = vec![
        ("programs", case.0.len() as u128),
        ("letters", longest as u128),
        ("answer", case.answers().into_iter().max().unwrap_or(0) as u128),
    ];
    profile.measures = vec![("distance", furthest as u128), ("spins", most_spins.into())];
    profile
}

fn properties_of(command: Command, heading: Heading) -> [Property; 3] {
    let step = |id, direction| {
        let letter = ("letter", letter_name(command));
        let uses = Property::new("uses").with(letter.0, letter.1);
        [uses, headed("goes", direction), headed(id, heading).with(letter.0, letter.1)]
    };
    match command {
        Command::Forward => step("steps-facing", heading),
        Command::Back => step("steps-facing", heading.reversed()),
        Command::Left => turning(Side::Left, heading),
        Command::Right => turning(Side::Right, heading),
    }
}

/// The properties of one program's whole path.
fn add_shape(profile: &mut Profile, program: &Program, walk: &Walk, has_next: bool) {
    let (bounds, properties) = (walk.bounds(), &mut profile.properties);
    for heading in Heading::ALL.into_iter().filter(|&it| reach(bounds, it) > 0) {
        properties.insert(headed("passes-start", heading));
        for other in [heading.turned(Side::Left), heading.turned(Side::Right)] {
            if reach(bounds, heading) > reach(bounds, other) {
                properties
                    .insert(headed("goes-further", heading).with("than", heading_name(other)));
            }
        }
    }
    for (id, command) in
        [("starts-with", program.commands().next()), ("ends-with", program.commands().last())]
    {
        properties.extend(command.map(|it| Property::new(id).with("letter", letter_name(it))));
    }
    let facts = [
        ("straight-path", walk.area() == 0),
        ("several-programs", has_next),
        ("earlier-ends-away", has_next && walk.position() != Point::ORIGIN),
        ("earlier-ends-turned", has_next && walk.heading() != Heading::North),
    ];
    properties.extend(facts.into_iter().filter(|fact| fact.1).map(|(id, _)| Property::new(id)));
}

/// Says which side of the box would have to move to give the first wrong area.
pub fn interpret(case: &TurtleCase, printed: &[i128]) -> Option<Fact> {
    let walks = case.0.iter().map(Program::walk);
    let (number, (walk, &area)) =
        (1..).zip(walks.zip(printed)).find(|(_, (walk, area))| walk.area() as i128 != **area)?;
    let bounds = walk.bounds();
    let moved = |side: Heading| {
        let across = if side.is_horizontal() { bounds.height() } else { bounds.width() };
        let length =
            area.checked_div(across.into()).filter(|it| it * i128::from(across) == area)?;
        let distance = u32::try_from(length).ok().map(i64::from)? - reach(bounds, side.reversed());
        Some((side, distance))
    };
    // Opposite sides fit equally well. A slip tends to put a side on a line that the program knows.
    let is_known = |side: Heading, distance: i64| {
        let end = reach(Rect::spanning(walk.position(), walk.position()), side);
        let mixed_up = reach(bounds, mirrored(side));
        [0, end, mixed_up].contains(&distance)
    };
    let likeliest = Heading::ALL.into_iter().filter_map(moved).min_by_key(|&(side, distance)| {
        (!is_known(side, distance), distance.abs_diff(reach(bounds, side)))
    });
    let about = |id| Fact::new(id).with("program", number).with("area", area);
    let Some((side, distance)) = likeliest else {
        let (width, height) = (i128::from(bounds.width()), i128::from(bounds.height()));
        return Some(about("no-side-gives-area").with("width", width).with("height", height));
    };
    let coordinate = |distance: i64| i128::from(distance * (side.step().0 + side.step().1));
    let fact = about("side-gives-area").with("heading", heading_name(side));
    let axis = if side.is_horizontal() { "x" } else { "y" };
    let fact = fact.with("axis", axis.to_owned()).with("at", coordinate(distance));
    Some(fact.with("real", coordinate(reach(bounds, side))))
}

/// How far the box extends from the start towards `heading`.
fn reach(bounds: Rect, heading: Heading) -> i64 {
    match heading {
        Heading::North => bounds.high().y,
        Heading::East => bounds.high().x,
        Heading::South => -bounds.low().y,
        Heading::West => -bounds.low().x,
    }
}

/// The same side on the other axis.
fn mirrored(side: Heading) -> Heading {
    side.turned(if side.is_horizontal() { Side::Left } else { Side::Right })
}

fn letter_name(command: Command) -> &'static str {
    ["f", "b", "l", "r"][command as usize]
}
