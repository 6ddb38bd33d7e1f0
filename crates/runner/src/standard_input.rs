//! Gives a program on Windows something to open in place of `/dev/stdin`.

/// It is as long as the name that it replaces, so that columns are kept.
pub const STANDARD_INPUT: &str = "_dev_stdin";

/// Windows lacks `/dev/stdin`, so there a source is pointed at a file that holds the input. That
/// serves every way of opening it, as a descriptor's number would not.
pub fn with_standard_input(source: &str) -> String {
    if cfg!(windows) { source.replace("/dev/stdin", STANDARD_INPUT) } else { source.into() }
}
