//! The readers on arbitrary and mangled bytes, through buffers of every size.

use std::io::{self, BufRead, BufReader, Read};

use gridwalk::Problem;
use gridwalk::input::{Error, ErrorKind};
use gridwalk::snake::Game;
use gridwalk::turtle::Reader;
use proptest::prelude::*;

use crate::support::{games, seeded};

/// The answers and notes, or the error with its place.
fn result(problem: Problem, input: impl BufRead) -> Result<String, Error> {
    if problem == Problem::Turtle {
        let mut reader = Reader::new(input);
        let walks = reader.by_ref().collect::<Result<Vec<_>, _>>()?;
        return Ok(format!("{walks:?} {:?}", reader.notes()));
    }
    let parsed = if problem == Problem::AppleSnake {
        Game::read_with_apples(input)
    } else {
        Game::read_growing(input)
    }?;
    Ok(format!("{:?} {parsed:?}", parsed.value.run().outcome()))
}

/// A buffer of one byte keeps the readers off their fast paths, which must make no difference.
fn assert_buffers_agree(bytes: &[u8], capacity: usize) {
    for &problem in Problem::ALL {
        let whole = format!("{:?}", result(problem, bytes));
        for capacity in [1, capacity] {
            let pieces =
                format!("{:?}", result(problem, BufReader::with_capacity(capacity, bytes)));
            assert_eq!(
                pieces,
                whole,
                "{problem} in {capacity}s: {:?}",
                String::from_utf8_lossy(bytes)
            );
        }
    }
}

const JUNK: &[&[u8]] = &[
    b"",
    b" ",
    b"\n",
    b"\r",
    b"\r\n",
    b",",
    b",000",
    b"-",
    b"0",
    b"9",
    b"99999999999999999999",
    b"L",
    b"d",
    b"F",
    b"\x1A",
    b"\0",
    b"\xFF\xFE",
    b"\xFE\xFF",
    b"\xEF\xBB\xBF",
    b"\xE3\x80",
    "３".as_bytes(),
    "\u{200B}".as_bytes(),
    b"```",
    b"#",
    b"//",
    b".",
    b"input:",
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn arbitrary_bytes(bytes in prop::collection::vec(any::<u8>(), 0..60), capacity in 2..40usize) {
        assert_buffers_agree(&bytes, capacity);
    }

    #[test]
    fn arbitrary_tokens(tokens in prop::collection::vec(prop::sample::select(JUNK), 0..14), capacity in 2..40usize) {
        assert_buffers_agree(&tokens.concat(), capacity);
    }

    #[test]
    fn mangled_inputs(
        text in prop_oneof![games::random().prop_map(|game| games::text(&game)), "3\n([FBLR]{1,90}\n){3}"],
        edits in prop::collection::vec((any::<usize>(), 0..3usize, prop::sample::select(JUNK)), 0..3),
        capacity in 2..90usize,
    ) {
        let mut bytes = text.into_bytes();
        for (place, removed, junk) in edits {
            let place = place % (bytes.len() + 1);
            bytes.splice(place..bytes.len().min(place + removed), junk.iter().copied());
        }
        assert_buffers_agree(&bytes, capacity);
    }

    #[test]
    fn a_game_survives_being_written_and_read(game in games::random(), ending in "\n|\r\n|\r| ") {
        let text = games::text(&game).replace('\n', &ending);
        let read = if game.problem() == Problem::AppleSnake { Game::read_with_apples } else { Game::read_growing };
        prop_assert_eq!(read(text.as_bytes()).unwrap().value, game);
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("broken"))
    }
}

#[test]
fn a_failed_read_is_never_taken_for_the_end() {
    for (problem, text) in Problem::ALL.iter().zip(["1\nFLF", "3\n0", "3\n0\n0"]) {
        let error = result(*problem, BufReader::new(text.as_bytes().chain(Broken))).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::Io(_)), "{problem}: {error}");
    }
}

#[test]
fn endless_input_past_a_limit_is_refused() {
    for start in ["", "5\n", "5\n20000001\n"] {
        for problem in [Problem::GrowingSnake, Problem::AppleSnake] {
            let error = result(problem, BufReader::new(start.as_bytes().chain(io::repeat(b'7'))))
                .unwrap_err();
            assert!(matches!(error.kind(), ErrorKind::TooLarge { .. }), "{error}");
        }
    }
}
