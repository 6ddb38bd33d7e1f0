//! Finds the files that a program may open in place of standard input.

use std::path::PathBuf;

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Whether a path in a source names a file that the program means to read in place of standard input.
pub fn is_input_file(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_ascii_lowercase();
    let is_data = [".txt", ".in", ".inp", ".dat", ".data"].iter().any(|it| name.ends_with(it));
    is_data && !name.contains("out")
}

/// Returns the source, and the relative paths of the input files that its string literals name.
///
/// A path that leaves the working folder is cut down to its last part, since the input can be put
/// only there. Without that, no fault behind such a path could be found.
pub fn localise_input_files(source: &str) -> (String, Vec<PathBuf>) {
    let (mut text, mut paths) = (String::new(), Vec::new());
    let pieces: Vec<&str> = source.split_inclusive(QUOTES).collect();
    for (index, &piece) in pieces.iter().enumerate() {
        let literal = piece.trim_end_matches(QUOTES);
        let parts: Vec<&str> = literal.split(['/', '\\']).filter(|it| !it.is_empty()).collect();
        let Some(&name) =
            parts.last().filter(|_| is_input(literal) && !is_written(&pieces[index + 1..]))
        else {
            text += piece;
            continue;
        };
        // A literal such as "/input.txt" or "/../input.txt" is joined to the script's folder.
        let is_suffix = literal.starts_with("/.") || (literal.starts_with('/') && parts.len() == 1);
        let is_outside =
            literal.starts_with('/') || literal.contains([':', '\\']) || parts.contains(&"..");
        if is_outside {
            text.extend([if is_suffix { "/" } else { "" }, name, &piece[literal.len()..]]);
        } else {
            text += piece;
        }
        let path = if is_outside { name.into() } else { PathBuf::from_iter(&parts) };
        if !paths.contains(&path) {
            paths.push(path);
        }
    }
    (text, paths)
}

/// The file to put the input in, if the source opens `./dev/stdin`. The contest's judge runs programs
/// in the root folder, so there that is standard input.
pub fn relative_standard_input(source: &str) -> Option<&'static str> {
    let name = "dev/stdin";
    source.split(QUOTES).any(|literal| literal.trim_start_matches("./") == name).then_some(name)
}

fn is_input(literal: &str) -> bool {
    // `System.in` may stand between the end of one literal and the start of the next.
    is_input_file(literal) && !literal.contains(['\n', '(', ';', '=', '{'])
}

/// Whether a mode for writing comes next, as in `open("log.txt", "w")`.
fn is_written(after: &[&str]) -> bool {
    let [gap, mode, ..] = after else { return false };
    let gap = gap.trim_end_matches(QUOTES).replace(' ', "");
    [",", ",mode="].contains(&&*gap) && mode.len() <= 4 && mode.starts_with(['w', 'a', 'x'])
}

#[cfg(test)]
mod tests {
    #[test]
    fn input_files_are_found_and_kept_inside_the_folder() {
        for (source, rewritten, path) in [
            ("open('input.txt')", "open('input.txt')", Some("input.txt")),
            (r#"open("./백준/뱀.in", "r")"#, r#"open("./백준/뱀.in", "r")"#, Some("./백준/뱀.in")),
            (r#"f("C:\\Users\\a\\in.txt")"#, r#"f("in.txt")"#, Some("in.txt")),
            ("open('/home/a/in.txt')", "open('in.txt')", Some("in.txt")),
            ("open('../in.txt')", "open('in.txt')", Some("in.txt")),
            ("f(__dirname + '/../in.txt')", "f(__dirname + '/in.txt')", Some("in.txt")),
            ("open('/a/log.txt', 'w')", "open('/a/log.txt', 'w')", None),
            ("open('output.txt'); f('/dev/stdin')", "open('output.txt'); f('/dev/stdin')", None),
        ] {
            let paths = path.into_iter().map(Into::into).collect();
            assert_eq!(super::localise_input_files(source), (rewritten.into(), paths));
        }
    }
}
