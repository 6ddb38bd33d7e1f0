//! The default report is short, and neither it nor the page shows what was not observed.

use serde_json::{Value, json};

use super::{Folder, hard_to_place};
use crate::support::command::{command, finish, gridwalk};

fn report(name: &str, flags: &[&str]) -> String {
    let mut judge = command(&[&["judge", name, "--deadline", "none"], flags].concat());
    finish(judge.current_dir(hard_to_place(name).with_file_name("")).env("COLUMNS", "80"), "")
        .stdout
}

#[test]
#[ignore = "needs Python"]
fn one_fault_takes_thirty_lines_with_its_place_in_the_first_eight() {
    for (name, locale, line, absent) in [
        ("3190-continue.py", "en", 18, "Variables followed"),
        ("3190-tail-compared.py", "ko", 31, "시드"),
        ("3190-short-last-run.py", "en", 31, "last row"),
        ("3190-local-heading.py", "en", 2, "last row"),
        ("10875-south-wall.py", "en", 16, "went on"),
        ("8911-wrong-minimum.py", "ko", 18, "확인한 변수"),
    ] {
        let text = report(name, &["--locale", locale]);
        let first = text.lines().take(8).find(|it| it.contains("-->"));
        assert!(first.is_some_and(|it| it.contains(&format!("{name}:{line}"))), "{text}");
        assert!(text.lines().count() <= 30 && text.matches('╔').count() <= 1, "{text}");
        assert!(!text.replace('\n', " ").contains(absent), "{text}");
    }
    let whole = report("3190-tail-compared.py", &["--verbose"]);
    assert!(whole.contains("(seed 1)") && whole.contains("Variables followed"), "{whole}");
    assert!(!whole.contains("Your program  "), "{whole}");
}

#[test]
#[ignore = "needs Python and a JDK"]
fn the_whole_report_drops_what_the_line_contradicts_too() {
    for (name, refuted) in
        [("3190-short-last-run.py", "last row"), ("3190-no-equals.java", "never-grows")]
    {
        let says = |flags: &[&str]| {
            report(name, flags).split_whitespace().collect::<Vec<_>>().join(" ").contains(refuted)
        };
        assert_eq!(
            [says(&["--verbose", "--no-lines"]), says(&["--verbose"])],
            [true, false],
            "{name}"
        );
    }
}

#[test]
fn a_large_input_is_described_and_not_clipped() {
    let folder = Folder::new();
    folder.write("cases/1.in", "1234 5678\n".repeat(200));
    folder.write("cases/1.out", "1\n2\n".repeat(100));
    let source = folder.write("a.rs", "fn main() { println!(\"1 3\"); }");
    let text =
        gridwalk(&["judge", "--tests", &folder.path("cases"), &source, "--no-lines"], "").stdout;
    assert!(text.contains("200 lines, 2000 bytes") && !text.contains("5678"), "{text}");
}

/// The page's player with the program's own variables, and the JSON report.
fn followed(problem: &str, text: &str) -> (String, Value, Value) {
    let folder = Folder::new();
    let (source, page) = (folder.write("a.py", text), folder.path("page.html"));
    let report = gridwalk(&["judge", problem, &source, "--json", "-o", &page], "").json();
    let page = std::fs::read_to_string(page).unwrap();
    let player = page.split("class=\"player with-program\"").nth(1).unwrap().to_owned();
    let data = player.split("<script type=\"application/json\">").nth(1).unwrap();
    let data = serde_json::from_str(data.split("</script>").next().unwrap()).unwrap();
    (player, data, report)
}

#[test]
#[ignore = "needs Python"]
fn every_value_on_the_page_is_one_that_the_program_held_at_that_step() {
    // It writes its own variables to standard error before its first command, and after each.
    let log = "__import__('sys').stderr.write(f'{x} {y} {d} {min_x} {max_x} {max_y} {min_y}\\n')";
    let text = std::fs::read_to_string(hard_to_place("8911-wrong-minimum.py")).unwrap();
    let text = text
        .replace("max_y = 0\n", &format!("max_y = 0; {log}\n"))
        .replace("max_y, y)\n", &format!("max_y, y); {log}\n"));
    let (player, data, report) = followed("8911", &text);
    let held: Vec<Vec<&str>> = report["findings"][0]["stderr"]
        .as_str()
        .unwrap()
        .lines()
        .map(|it| it.split(' ').collect())
        .collect();
    let names: Vec<&str> =
        player.split("<dd><code>").skip(1).map(|it| it.split('<').next().unwrap()).collect();
    assert_eq!(names.last(), Some(&"min_y"));
    let mut shown = 0;
    for step in data["steps"].as_array().unwrap() {
        let second: usize = step["second"].as_str().unwrap().parse().unwrap();
        for (name, value) in
            names.iter().zip(step["values"].as_array().unwrap()).filter(|it| it.1 != "")
        {
            let column = ["x", "y", "d", "min_x", "max_x", "max_y", "min_y"]
                .iter()
                .position(|it| it == name);
            assert_eq!(value, held[second][column.unwrap()], "{name} at {second}");
            shown += 1;
        }
    }
    assert!(shown >= 14, "{data}");
    assert_eq!(data["steps"].as_array().unwrap().last().unwrap()["values"][names.len() - 1], "-1");
    // Its south side is not recognised as that, so its box cannot be drawn.
    assert_eq!(data["tracks"].as_array().unwrap().len(), 1);
    assert!(player.contains("<li value=\"18\" class=\"faulty\""));
}

#[test]
#[ignore = "needs Python"]
fn no_value_is_shown_before_it_is_held_or_after_the_head_is_lost() {
    let text = "\
for _ in range(int(input())):
    x = y = turns = 0
    xs, ys = [0], [0]
    for letter in input():
        turns += {'L': -1, 'R': 1}.get(letter, 0)
        step = {'F': 1, 'B': -1}.get(letter, 0)
        if step:
            x += step * [0, 1, 0, -1][turns % 4] if turns >= 0 else float('nan')
            y += step * [1, 0, -1, 0][turns % 4]
            xs.append(x)
            ys.append(y)
    print((max(xs) - min(xs)) * (max(ys) - min(ys)) + (x != x))
";
    let (_, data, report) = followed("8911", text);
    assert_eq!(report["findings"][0]["input"], "1\nLF\n");
    let steps = data["steps"].as_array().unwrap();
    let values = |step: &Value| step["values"].as_array().unwrap().clone();
    assert!(values(&steps[0]).iter().all(|it| it == "" || it == "0"), "{data}");
    let last = steps.last().unwrap();
    assert!(last["second"] == "2" && values(last).iter().all(|it| it == ""), "{data}");
}

#[test]
#[ignore = "needs Python"]
fn a_run_that_was_not_followed_to_its_answer_is_not_drawn() {
    let text = std::fs::read_to_string(hard_to_place("10875-south-wall.py")).unwrap();
    assert_eq!(followed("10875", &text).1["tracks"].as_array().unwrap().len(), 1);
    let text = std::fs::read_to_string("examples/snake.py").unwrap();
    assert_eq!(followed("3190", &text).1["tracks"].as_array().unwrap().len(), 2);
}

#[test]
#[ignore = "needs a JDK"]
fn forgiven_habits_come_after_the_line() {
    let source = "package study;\npublic class Turtle { public static void main(String[] a) {\nInteger.parseInt(\"x\"); } }";
    let text = super::run_once("Turtle.java", source, &[]).stdout;
    assert!(text.lines().nth(1).unwrap().contains("Turtle.java:3"), "{text}");
    assert!(text.contains("This was forgiven here") && text.lines().count() <= 30, "{text}");
}

#[test]
#[ignore = "needs Python"]
fn what_is_said_of_the_programs_run_is_what_it_held_and_printed() {
    // Before each move it writes the second that has passed, and its heading.
    let log = "    __import__('sys').stderr.write(f'{time} {way}\\n')\n    time += 1";
    let early = std::fs::read_to_string("examples/snake.py").unwrap().replace("    time += 1", log);
    let report = followed("3190", &early).2;
    let (account, finding) = (&report["trace"]["account"], &report["findings"][0]);
    assert_eq!(account["id"], "ends-early");
    assert_eq!(account["second"], finding["output"].as_str().unwrap().trim());

    let skipping = early
        .replace("row >= n", "row > n")
        .replace("remove((row, col))", "remove((row, col)); continue");
    let report = followed("3190", &skipping).2;
    let (account, finding) = (&report["trace"]["account"], &report["findings"][0]);
    let [name, second, value] = ["name", "second", "value"].map(|it| account[it].as_str().unwrap());
    let held = finding["stderr"].as_str().unwrap().lines().nth(second.parse().unwrap());
    assert_eq!((name, held), ("way", Some(&*format!("{second} {value}"))), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_test_is_not_blamed_for_a_death_that_an_edit_elsewhere_lets_it_catch() {
    let text = std::fs::read_to_string("examples/snake.py").unwrap().replace("row >= n", "row > n");
    let swapped = text.replace("int, input().split()))", "int, input().split()[::-1]))");
    assert_ne!(swapped, text);
    let report = followed("3190", &swapped).2;
    let places = report["locations"].as_array().unwrap();
    assert_eq!(places[0]["confidence"], "verified", "{report}");
    assert!(places.iter().all(|it| it["confidence"] != "likely"), "{report}");
    assert!(!report["locations"].to_string().contains("misses-death"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_mistake_that_only_fits_the_answers_is_not_named() {
    let right =
        std::fs::read_to_string("examples/snake.py").unwrap().replace("row >= n", "row > n");
    for (from, to, mistakes) in [
        ("== \"D\"", "== \"R\"", json!(["one-way-turns"])),
        ("print(time)", "    print(time)", json!(["extra-output"])),
        ("row += steps[way][0]", "row += steps[way][1]", json!([])),
        ("or (row, col) in body", "or (row - 1, col) in body", json!([])),
    ] {
        assert!(right.contains(from));
        let report = super::locations::judge("3190", "a.py", &right.replace(from, to), &[]);
        assert_eq!(report["locations"][0]["confidence"], "verified", "{report}");
        assert_eq!(report["mistakes"], mistakes, "{report}");
    }
}
