//! `cargo bench [-- FILTER…]`: the engine on text in memory, beside plain baselines that check its
//! answers. `SCALE` multiplies every input's size.
//!
//! Where stepping would take hours, a miniature of the shape is checked by comparing all pairs of
//! legs, and the whole must still take every turn, as it is built to.

mod baselines;
mod shapes;

use std::hint::black_box;
use std::time::{Duration, Instant};

use gridwalk::snake::Game;
use gridwalk::turtle::Reader;
use gridwalk_engine::turtle::kernel::PORTABLE;
use gridwalk_judge::Rng;

const TURNS: f64 = 1e6;
const LETTERS: f64 = 64e6;
const MINIATURE: u64 = 2000;
/// The longest game that the stepping baseline plays.
const MOST_STEPS: u128 = 20_000_000;

fn main() {
    let scale: f64 = std::env::var("SCALE").map_or(1.0, |text| text.parse().unwrap());
    let filters: Vec<String> =
        std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    let is_wanted =
        |name: &str| filters.is_empty() || filters.iter().any(|filter| name.contains(filter));
    println!("{:24}{:>10}{:>12}{:>12}{:>14}", "", "engine", "per record", "of reading", "baseline");

    for (name, length) in [("turtle-long", u64::MAX), ("turtle-500", 500), ("turtle-8", 8)]
        .into_iter()
        .filter(|it| is_wanted(it.0))
    {
        let text = turtles((LETTERS * scale) as u64, length);
        let total = |reader: Reader| reader.map(|walk| walk.unwrap().area()).sum::<u128>();
        let (expected, plain) = fastest(|| baselines::turtle(&text));
        for (kernel, reader) in [
            ("", Reader::new as fn(_) -> _),
            (", portable", |text| Reader::with_kernel(text, PORTABLE)),
        ] {
            let (answer, time) = fastest(|| total(reader(&text[..])));
            assert_eq!(answer, expected);
            print_row(&format!("{name}{kernel}"), time, text.len(), None, Some(plain));
        }
    }

    for &(name, shape) in shapes::ALL.iter().filter(|it| is_wanted(it.0)) {
        let miniature = shape(MINIATURE).game();
        assert_eq!(miniature.run().outcome().second(), baselines::all_pairs(&miniature), "{name}");

        let case = shape((TURNS * scale) as u64);
        let (records, has_apples) =
            (case.turns.len() + case.apples.len(), case.format.most_apples.is_some());
        let text = case.to_string().into_bytes();
        let read = || {
            if has_apples {
                Game::read_with_apples(&text[..])
            } else {
                Game::read_growing(&text[..])
            }
            .unwrap()
            .value
        };
        let ((game, reading), (outcome, time)) =
            (fastest(read), fastest(|| read().run().outcome()));
        assert_eq!(outcome.turns_taken() == game.turns().len(), !name.ends_with("early"), "{name}");
        let stepping =
            (outcome.second() <= MOST_STEPS && outcome.turns_taken() > 1000).then(|| {
                let (answer, time) = fastest(|| baselines::stepping(&game));
                assert_eq!(answer, outcome.second(), "{name}");
                time + reading
            });
        print_row(name, time, records, Some(reading), stepping);
    }
}

/// The result, and the best of three times.
fn fastest<T>(work: impl Fn() -> T) -> (T, Duration) {
    let timed = |_| {
        let started = Instant::now();
        (black_box(work()), started.elapsed())
    };
    (0..3).map(timed).min_by_key(|run| run.1).unwrap()
}

fn print_row(
    name: &str,
    time: Duration,
    records: usize,
    reading: Option<Duration>,
    baseline: Option<Duration>,
) {
    let each = time.as_secs_f64() * 1e9 / records as f64;
    let reading = reading.map_or(String::new(), |it| format!("{:.1}x", time.div_duration_f64(it)));
    let baseline =
        baseline.map_or(String::new(), |it| format!("{:.1}x slower", it.div_duration_f64(time)));
    println!(
        "{name:24}{:>7.1} ms{each:>9.2} ns{reading:>12}{baseline:>14}",
        time.as_secs_f64() * 1e3
    );
}

fn turtles(letters: u64, length: u64) -> Vec<u8> {
    let (rng, length) = (&mut Rng::new(1, 0), length.min(letters));
    let mut text = format!("{}\n", letters / length).into_bytes();
    for _ in 0..letters / length {
        text.extend((0..length).map(|_| rng.pick(b"FBLR")).chain(*b"\n"));
    }
    text
}
