//! The library as released. Every path, signature and trait here must keep compiling, so lines may
//! be added to this file, but none changed.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;

use gridwalk::Problem;
use gridwalk::grid::{Heading, Leg, Point, Rect, Side};
use gridwalk::input::{Error, ErrorKind, Field, Location, MAX_RECORDS, MAX_VALUE, Note, Parsed};
use gridwalk::snake::{Cause, Game, Outcome, Run, Turn};
use gridwalk::turtle::{Command, Program, Reader, Walk};

/// Compiles only if each function has the type beside it.
macro_rules! signatures {
    ($($function:expr => $type:ty),* $(,)?) => { $(let _: $type = $function;)* };
}

/// Compiles only if each of the types has the traits.
macro_rules! implements {
    ($($type:ty),* => $($traits:tt)*) => {{
        fn check<T: $($traits)*>() {}
        $(check::<$type>();)*
    }};
}

#[test]
fn types_keep_their_traits() {
    implements!(Problem, Heading, Side, Point, Command => Ord);
    implements!(Problem, Heading, Side, Point, Command, Leg, Rect, Field, Turn, Cause, Outcome, Walk
        => Copy + Debug + Eq + Hash + Send + Sync);
    implements!(Game, Program => Clone + Debug + Eq + Hash + Send + Sync);
    implements!(Location, Parsed<Game>, Note => Clone + Debug + Eq + Send + Sync);
    implements!(Note => Copy);
    implements!(Run => Clone + Debug + Send + Sync);
    implements!(Point, Walk, Program => Default);
    implements!(Problem, Field, Program => Display);
    implements!(Error, ErrorKind => std::error::Error + Send + Sync);
    implements!(Error => From<ErrorKind>);
    implements!(Program => FromIterator<Command> + std::str::FromStr<Err = Error>);
    implements!(Reader<'static> => FusedIterator<Item = Result<Walk, Error>> + Debug);
}

#[test]
fn the_grid() {
    signatures! {
        Heading::turned => fn(Heading, Side) -> Heading,
        Heading::reversed => fn(Heading) -> Heading,
        Heading::step => fn(Heading) -> (i64, i64),
        Heading::is_horizontal => fn(Heading) -> bool,
        Side::opposite => fn(Side) -> Side,
        [Point::new, Point::from_row_column] => [fn(i64, i64) -> Point; 2],
        [Point::row, Point::column] => [fn(Point) -> i64; 2],
        [Leg::start, Leg::end] => [fn(Leg) -> Point; 2],
        [Leg::departure, Leg::arrival] => [fn(Leg) -> u128; 2],
        Leg::heading => fn(Leg) -> Heading,
        Leg::steps => fn(Leg) -> u64,
        Leg::bounds => fn(Leg) -> Rect,
        Leg::cell_at => fn(Leg, u128) -> Point,
        Rect::spanning => fn(Point, Point) -> Rect,
        [Rect::low, Rect::high] => [fn(Rect) -> Point; 2],
        [Rect::width, Rect::height] => [fn(Rect) -> u64; 2],
        Rect::area => fn(Rect) -> u128,
        Rect::contains => fn(Rect, Point) -> bool,
        Rect::including => fn(Rect, Point) -> Rect,
    }
    const EAST: Heading = Heading::North.turned(Side::Left.opposite());
    assert_eq!(Heading::ALL, [Heading::North, EAST, Heading::South, Heading::West]);
    assert_eq!(Point::ORIGIN, Point { x: 0, y: 0 });
}

#[test]
fn the_snakes() {
    type Read = fn(&'static [u8]) -> Result<Parsed<Game>, Error>;
    type Built = Result<Game, Error>;
    signatures! {
        Turn::new => fn(u64, Side) -> Turn,
        Turn::time => fn(Turn) -> u64,
        Turn::side => fn(Turn) -> Side,
        Game::growing => fn(u64, Vec<Turn>) -> Built,
        Game::with_apples => fn(u64, Vec<Point>, Vec<Turn>) -> Built,
        [Game::read_growing, Game::read_with_apples] => [Read; 2],
        Game::problem => fn(&Game) -> Problem,
        Game::size => fn(&Game) -> u64,
        Game::board => fn(&Game) -> Rect,
        Game::start => fn(&Game) -> Point,
        Game::apples => fn(&Game) -> &[Point],
        Game::run => fn(&Game) -> Run,
        Run::outcome => fn(&Run) -> Outcome,
        Run::head_at => fn(&Run, u128) -> Point,
        Run::heading_at => fn(&Run, u128) -> Heading,
        Run::length_at => fn(&Run, u128) -> u128,
        [Outcome::second, Outcome::length] => [fn(&Outcome) -> u128; 2],
        [Outcome::apples_eaten, Outcome::turns_taken] => [fn(&Outcome) -> usize; 2],
        Outcome::cell => fn(&Outcome) -> Point,
        Outcome::heading => fn(&Outcome) -> Heading,
    }
    let game = Game::growing(1, [Turn::new(1, Side::Left); 3]).unwrap();
    let run = game.run();
    assert_eq!((game.turns().len(), run.legs().len(), run.meals().len()), (3, 4, 0));
    assert_eq!(run.body_at(2).map(Leg::steps).sum::<u64>(), 2);
    let entered: Option<u128> = match run.outcome().cause() {
        Cause::Wall => None,
        Cause::Body { entered } => Some(entered),
    };
    assert_eq!(entered, Some(0));
}

#[test]
fn the_turtle() {
    signatures! {
        Command::letter => fn(Command) -> char,
        Program::walk => fn(&Program) -> Walk,
        Walk::step => fn(&mut Walk, Command),
        Walk::position => fn(&Walk) -> Point,
        Walk::heading => fn(&Walk) -> Heading,
        Walk::bounds => fn(&Walk) -> Rect,
        Walk::area => fn(&Walk) -> u128,
        Walk::then => fn(Walk, &Walk) -> Walk,
    }
    assert_eq!(Command::ALL, [Command::Forward, Command::Back, Command::Left, Command::Right]);
    let mut reader = Reader::new(&b"Input\n1\nFFLF\n"[..]);
    let program = reader.next_program().unwrap().unwrap();
    assert_eq!((program.commands().clone().len(), program.legs().map(Leg::steps).sum()), (4, 3u64));
    assert_eq!(reader.notes(), [Note::TextBefore { line: 2 }]);
}

#[test]
fn errors_notes_and_problems() {
    let error = Game::read_growing(&b"1\n1\n0 L\n"[..]).unwrap_err();
    let Location { line, column, before, after, .. } = error.location().unwrap().clone();
    assert_eq!((line, column, &*before, &*after), (3u64, 1u64, "", "0 L"));
    assert!(matches!(error.kind(), ErrorKind::TooSmall { field: Field::TurnGap, least: 1, .. }));
    assert!(!matches!(
        error.kind(),
        ErrorKind::Io(_)
            | ErrorKind::Empty
            | ErrorKind::Unexpected { expected: Field::Command, found: Some('x'), .. }
            | ErrorKind::TooLarge { field: Field::Reach | Field::BoardSize, most: 0u64, .. }
            | ErrorKind::DigitSeparator
            | ErrorKind::CountMismatch { field: _, declared: 0u64, found: 0u64, .. }
            | ErrorKind::TimeNotIncreasing { previous: 0u64, second: 0u64, .. }
            | ErrorKind::AppleOffBoard { cell: Point::ORIGIN, size: 0u64, .. }
            | ErrorKind::OtherProblem(Problem::Turtle)
    ));
    let _ = [Field::ProgramCount, Field::AppleCount, Field::AppleRow, Field::AppleColumn];
    let _ = [Field::TurnCount, Field::TurnSecond, Field::GrowingSide, Field::AppleSide];
    let _ = (Field::LineEnd, Note::TextAfter { line: 1 });

    let text = &b"2\n3\n1 1\n1 2\n1 2\n0\n"[..];
    let Parsed { value, notes, .. } = Game::read_with_apples(text).unwrap();
    assert_eq!(notes, [Note::RepeatedApple { cell: value.apples()[0] }, Note::AppleAtStart]);
    assert_eq!((MAX_VALUE, MAX_RECORDS), (10u64.pow(18), 20_000_000usize));

    let names: Vec<(&str, u32)> = Problem::ALL.iter().map(|it| (it.name(), it.number())).collect();
    assert_eq!(names[..3], [("turtle", 8911), ("growing-snake", 10875), ("apple-snake", 3190)]);
    assert_eq!(Problem::ALL[..3], [Problem::Turtle, Problem::GrowingSnake, Problem::AppleSnake]);
}
