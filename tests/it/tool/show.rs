//! `gridwalk show` in the terminal and as SVG. `SNAPSHOTS=overwrite cargo test` renews the pictures.

use std::collections::BTreeSet;
use std::path::Path;

use gridwalk::Problem;
use gridwalk::grid::Point;
use gridwalk::snake::Game;
use gridwalk_problems::Definition;
use gridwalk_problems::snake::SnakeCase;
use gridwalk_render::scene::panel::{self, Room};
use gridwalk_render::scene::terminal::Canvas;
use gridwalk_render::scene::{Layer, Mark, Scene, svg};
use gridwalk_render::text::columns;
use proptest::prelude::*;

use super::solve::EXAMPLES;
use crate::judging::{AppleSnake, GrowingSnake};
use crate::support::command::{command, finish, gridwalk};
use crate::support::plain::Snake;
use crate::support::{games, lines, seeded};

pub fn assert_snapshot(name: &str, actual: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    snapbox::assert_data_eq!(actual, snapbox::Data::read_from(&path, None).raw());
}

fn zigzag(teeth: usize) -> String {
    lines(&format!("1000000/{}{}", 4 * teeth, "/1000 L/1 L/1000 R/1 R".repeat(teeth)))
}

#[test]
fn terminal_pictures() {
    let show = |problem, input: &str, flags: &[&str]| {
        gridwalk(&[&["show", problem], flags].concat(), input).stdout
    };
    let mut pictures: Vec<String> =
        EXAMPLES.iter().map(|(problem, input, _)| show(problem, &lines(input), &[])).collect();
    let apples = lines(EXAMPLES[6].1);
    pictures.extend([
        show("turtle", &lines(EXAMPLES[0].1), &["--program", "3", "--ascii"]),
        show("apple-snake", &apples, &["--at", "9", "--ascii"]),
        show("apple-snake", &apples, &["--at", "3", "--locale", "ko"]),
        show("growing-snake", &zigzag(300), &[]),
    ]);
    assert_snapshot("tests/snapshots/show.txt", &pictures.join("\n\n"));
}

#[test]
fn svg_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.SVG");
    for (problem, snapshot) in [
        ("apple-snake", "docs/images/apple-snake.svg"),
        ("growing-snake", "docs/images/growing-snake.svg"),
        ("turtle", "tests/snapshots/turtle.svg"),
    ] {
        let ran = gridwalk(
            &[
                "show",
                problem,
                &format!("examples/inputs/{problem}.txt"),
                "-o",
                file.to_str().unwrap(),
            ],
            "",
        );
        assert_eq!((ran.status, &*ran.stdout), (0, ""));
        assert_snapshot(snapshot, &std::fs::read_to_string(&file).unwrap());
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

fn case_of(game: &Game) -> SnakeCase {
    let read = if game.problem() == Problem::AppleSnake {
        AppleSnake::literal
    } else {
        GrowingSnake::literal
    };
    read(&game.to_string())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_body_drawn_at_each_second_is_the_plain_simulators(game in games::steered(8, 80)) {
        let timeline = case_of(&game).timeline();
        let mut snake = Snake::new(&game);
        loop {
            let room = Room { whole: [40; 2], overview: [9; 2], close_up: [9; 2] };
            let panel = panel::lay_out(&Scene::at(&timeline, snake.second), room).remove(0);
            let place = |cell: &Point| [panel.axes[0].half_step(cell.x), panel.axes[1].half_step(cell.y)];
            let cells: Vec<_> = snake.body.iter().map(place).collect();
            let joints = cells.windows(2).map(|pair| [0, 1].map(|axis| (pair[0][axis] + pair[1][axis]) / 2));
            let expected: BTreeSet<_> = joints.chain(cells.iter().copied()).collect();
            let [across, down] = panel.cells();
            let places = (0..2 * across).flat_map(|x| (0..2 * down).map(move |y| [x, y]));
            let head = place(&snake.head());
            prop_assert_eq!(places.filter(|&it| panel.covers(Layer::Body, it) || it == head).collect::<BTreeSet<_>>(), expected);
            prop_assert_eq!(panel.marks[&head], Mark::Head(snake.heading));
            let apples = panel.marks.iter().filter(|pair| *pair.1 == Mark::Apple).map(|pair| *pair.0);
            prop_assert_eq!(apples.collect::<BTreeSet<_>>(), snake.apples.iter().map(place).collect::<BTreeSet<_>>());
            if snake.step().is_some() {
                break;
            }
        }
    }

    #[test]
    fn pictures_fit_any_terminal(game in games::steered(50, 1500), stretch in 0..17u32, width in 50..140usize, is_ascii: bool) {
        let mut case = case_of(&game);
        let factor = 10u64.pow(if case.has_apples() { stretch / 2 } else { stretch });
        case.size *= factor;
        case.turns.iter_mut().for_each(|turn| turn.0 *= factor);
        let timeline = case.timeline();
        let scene = Scene::last(&timeline);
        let story = Canvas { width, most_rows: 30, is_ascii }.story(&scene);
        prop_assert!(story.lines().all(|line| columns(line) <= width), "{story}");
        prop_assert!(story.contains('X') && (story.is_ascii() || !is_ascii));
        prop_assert!(svg::draw(&scene, "").contains("#fatal"));
    }
}

#[test]
fn a_board_is_split_only_where_that_saves_rows() {
    let is_split = |teeth| {
        let timeline = GrowingSnake::literal(&zigzag(teeth)).timeline();
        let canvas = Canvas { width: 80, most_rows: 18, is_ascii: true };
        canvas.picture(&Scene::last(&timeline)).contains("Close-up")
    };
    assert_eq!([10, 20].map(is_split), [false, true]);
}

#[test]
fn colour_is_only_for_terminals_that_want_it() {
    let show = |variables: &[(&str, &str)]| {
        finish(command(&["show", "turtle"]).envs(variables.iter().copied()), "1\nFRF\n").stdout
    };
    assert!(!show(&[]).contains('\x1B'));
    assert!(show(&[("CLICOLOR_FORCE", "1")]).contains('\x1B'));
    assert!(!show(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).contains('\x1B'));
}

#[test]
fn traces_and_events() {
    let show = |problem, input, flags: &[&str]| {
        gridwalk(&[&["show", problem], flags].concat(), lines(input))
    };
    let expected =
        "0 1 1 east 1 start/1 1 2 south 2 apple+right/2 2 2 south 2 -/3 3 2 south 2 wall";
    assert_eq!(show("3190", "2/1/1 2/1/1 D", &["--trace"]).stdout, lines(expected));
    assert_eq!(
        show("8911", "1/FLB", &["--trace", "--from", "2"]).stdout,
        lines("2 0 1 west 0 left/3 1 1 west 1 end")
    );
    let far =
        show("10875", EXAMPLES[4].1, &["--trace", "--from", "899999995", "--to", "899999996"]);
    assert_eq!(
        far.stdout,
        lines("899999995 99999999 -2 north 899999996 -/899999996 99999999 -1 north 899999997 -")
    );

    let events = show("3190", "2/1/1 2/1/1 D", &["--json", "--from", "1"]).json_lines();
    assert!(events.iter().map(|event| &event["event"]).eq(["apple", "right", "wall"]));
    let last = r#"{"schema":1,"problem":"apple-snake","second":"3","event":"wall","cell":{"row":"3","column":"2"},"heading":"south","length":"2"}"#;
    assert_eq!(events[2].to_string(), last);
}

#[test]
fn requests_that_cannot_be_met() {
    for (arguments, words) in [
        (&["turtle", "-o", "run.png"][..], ".svg, .html"),
        (&["turtle", "-o", "no such folder/run.svg"], "cannot write"),
        (&["turtle", "--program", "2"], "no program 2"),
        (&["turtle", "--program", "0"], "1 or more"),
        (&["turtle", "--open"], "--output"),
        (&["turtle", "--trace", "--from", "3", "--to", "2"], "later than"),
        (&["turtle", "--trace", "-o", "run.svg"], "cannot be used with"),
        (&["10875", "--program", "1"], "for the turtle"),
    ] {
        gridwalk(&[&["show"], arguments].concat(), "1\nF\n").assert_refused(words);
    }
    gridwalk(&["show", "turtle"], "0\n").assert_refused("no program 1");
}

#[test]
#[cfg(unix)]
fn a_file_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("<b onload=x>&\"\x1B뱀.txt");
    std::fs::write(&input, "1\nF\n").unwrap();
    for name in ["run.svg", "run.html"] {
        let output = folder.path().join(name);
        gridwalk(&["show", "turtle", input.to_str().unwrap(), "-o", output.to_str().unwrap()], "");
        let written = std::fs::read_to_string(output).unwrap();
        assert!(
            written.contains("&#60;b onload=x&#62;&#38;&#34;\\u{1b}뱀.txt")
                && !written.contains("<b ")
        );
    }
}
