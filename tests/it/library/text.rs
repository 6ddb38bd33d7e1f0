//! Problems and games to and from text, and answers in one call.

use gridwalk::input::ErrorKind;
use gridwalk::snake::Game;
use gridwalk::{Problem, solve};
use proptest::prelude::*;

use crate::support::{games, lines, seeded};

#[test]
fn a_problem_is_parsed_from_its_name_or_number() {
    for &problem in Problem::ALL {
        assert_eq!(problem.to_string().parse(), Ok(problem));
        assert_eq!(problem.number().to_string().parse(), Ok(problem));
    }
    assert_eq!("Apple_Snake".parse(), Ok(Problem::AppleSnake));
    assert!("snake".parse::<Problem>().unwrap_err().to_string().contains("apple-snake (3190)"));
}

#[test]
fn one_call_gives_the_answers_or_the_error() {
    assert_eq!(solve(Problem::Turtle, lines("2/FFLF/FFRRFF")).unwrap(), [2, 0]);
    assert_eq!(solve(Problem::GrowingSnake, "3 3 2 L 4 L 4 R").unwrap(), [6]);
    assert_eq!(solve(Problem::AppleSnake, b"2\r\n0\r\n1\r\n1 D").unwrap(), [3]);
    let error = solve(Problem::AppleSnake, lines("1/FFLF")).unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::OtherProblem(Problem::Turtle)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_displays_as_the_text_that_it_is_read_from(game in games::random()) {
        let text = game.to_string();
        prop_assert_eq!(&text, &games::text(&game));
        let read = match game.problem() {
            Problem::AppleSnake => Game::read_with_apples(text.as_bytes()),
            _ => Game::read_growing(text.as_bytes()),
        };
        prop_assert_eq!(read.unwrap().value, game);
    }
}
