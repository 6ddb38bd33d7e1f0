//! The paths that a program may count on, and that are missing or closed here. Each is replaced by
//! one of the same length, so that columns are kept.

/// The file that holds the input on Windows.
pub const STANDARD_INPUT: &str = "_dev_stdin";

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Windows lacks `/dev/stdin`, so there a source is pointed at a file that holds the input. That
/// serves every way of opening it, as a descriptor's number would not.
pub fn with_standard_input(source: &str) -> String {
    let replaced = |text: String, quote: &char| {
        text.replace(&format!("{quote}/dev/stdin"), &format!("{quote}{STANDARD_INPUT}"))
    };
    QUOTES.iter().filter(|_| cfg!(windows)).fold(source.into(), replaced)
}

/// Moves a file that lies directly in `/tmp`, which all programs would share, to the working folder.
pub fn with_own_temporary_files(source: &str) -> String {
    let moved = |piece: &str| match piece.strip_prefix("/tmp/") {
        Some(name) if !name.contains(['/', '\n']) => format!(".////{name}"),
        _ => piece.into(),
    };
    source.split_inclusive(QUOTES).map(moved).collect()
}
