//! Builds a snake from values, plays it, and writes it in the contest's format.
//!
//! `cargo run --example longest_snake`

use gridwalk::Problem;
use gridwalk::grid::Side;
use gridwalk::snake::{Game, Turn};

fn main() -> Result<(), gridwalk::input::Error> {
    // A spiral outwards fills the board: its legs have 1, 1, 2, 2, 3, 3, ... steps.
    let reach = 2;
    let turns = (2..4 * reach + 2).map(|index| Turn::new(index / 2, Side::Left));
    let game = Game::growing(reach, turns)?;
    print!("{game}");

    let outcome = game.run().outcome();
    println!("It dies in second {}, with a length of {}.", outcome.second(), outcome.length());

    // The text gives the same answer.
    assert_eq!(gridwalk::solve(Problem::GrowingSnake, game.to_string())?, [outcome.second()]);
    Ok(())
}
