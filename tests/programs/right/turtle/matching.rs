// Matches on each letter and keeps the two corners of the box.
use std::io::{self, Read};

fn area(program: &str) -> i32 {
    let mut at = (0, 0);
    let mut heading = (0, 1);
    let mut low = at;
    let mut high = at;
    for letter in program.chars() {
        match letter {
            'F' => at = (at.0 + heading.0, at.1 + heading.1),
            'B' => at = (at.0 - heading.0, at.1 - heading.1),
            'L' => heading = (-heading.1, heading.0),
            _ => heading = (heading.1, -heading.0),
        }
        low = (low.0.min(at.0), low.1.min(at.1));
        high = (high.0.max(at.0), high.1.max(at.1));
    }
    (high.0 - low.0) * (high.1 - low.1)
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let count: usize = words.next().unwrap().parse().unwrap();
    for program in words.take(count) {
        println!("{}", area(program));
    }
}
