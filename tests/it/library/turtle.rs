//! The turtle's programs as values.

use gridwalk::grid::{Point, Rect};
use gridwalk::turtle::{Command, Program, Reader, Walk};
use proptest::prelude::*;

use crate::support::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn walks_legs_and_text_agree_with_the_rules(letters in "[FBLR]{1,700}") {
        let (mut x, mut y, mut east, mut north) = (0, 0, 0, 1);
        let mut visited = vec![Point::ORIGIN];
        for letter in letters.chars() {
            match letter {
                'F' => (x, y) = (x + east, y + north),
                'B' => (x, y) = (x - east, y - north),
                'L' => (east, north) = (-north, east),
                _ => (east, north) = (north, -east),
            }
            visited.push(Point::new(x, y));
        }
        let program: Program = letters.parse().unwrap();
        let walk = program.walk();
        let bounds = visited.iter().fold(Walk::default().bounds(), |bounds, &it| Rect::including(bounds, it));
        prop_assert_eq!((walk.bounds(), walk.position(), walk.heading().step()), (bounds, Point::new(x, y), (east, north)));
        for leg in program.legs() {
            for second in leg.departure()..=leg.arrival() {
                prop_assert_eq!(leg.cell_at(second), visited[second as usize]);
            }
        }
        let moves = program.commands().filter(|it| matches!(it, Command::Forward | Command::Back));
        prop_assert_eq!(program.legs().map(|leg| leg.steps()).sum::<u64>(), moves.count() as u64);
        prop_assert_eq!(program.to_string(), &*letters);
        let text = format!("1\n{}", letters.to_lowercase());
        prop_assert_eq!(Reader::new(text.as_bytes()).next_program().unwrap().unwrap(), program);
    }
}

#[test]
fn a_program_is_one_line_of_letters() {
    assert!("FXF".parse::<Program>().is_err());
    assert!("F\nF".parse::<Program>().is_err());
    assert_eq!(" f l\n".parse::<Program>().unwrap().to_string(), "FL");
}
