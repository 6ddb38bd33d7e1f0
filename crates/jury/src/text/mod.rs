//! Alters an input without knowing its format. Each result is only a guess, for a validator to judge.

mod dimension;
mod format;
mod grow;
mod simplify;
mod table;
mod vary;

pub use format::Format;
pub use grow::Growth;
pub use simplify::simpler;
pub use table::Table;
pub use vary::{extremes, varied};

#[cfg(test)]
mod tests {
    use gridwalk_judge::Rng;

    use super::*;

    const TOKENS: [&str; 14] = [
        "1",
        "2",
        "2",
        "3",
        "4",
        "10",
        "0",
        "-1",
        "",
        "ab",
        "뱀뱀",
        "010",
        "9223372036854775807",
        "-9223372036854775808",
    ];

    #[test]
    fn any_text_can_be_altered() {
        let (rng, mut changed) = (&mut Rng::new(1, 0), 0);
        let growth = Growth {
            most_tokens: 60,
            bounds: &[-1, i64::MAX],
            keeps_first_line: false,
            is_legal: &|it| Ok(it.to_string().bytes().fold(0, u8::wrapping_add) % 2 == 0),
        };
        for _ in 0..400 {
            let line = |rng: &mut Rng| {
                Vec::from_iter((0..rng.index(6)).map(|_| rng.pick(&TOKENS))).join(" ") + "\n"
            };
            let table = Table::of(&String::from_iter((0..rng.index(6)).map(|_| line(rng))));
            let others = [
                varied(table.clone(), &[i64::MIN], rng),
                growth.grown(table.clone(), rng).unwrap(),
            ];
            changed += simpler(table.clone()).chain(others).filter(|it| *it != table).count();
        }
        assert!(changed > 10_000);
    }
}
