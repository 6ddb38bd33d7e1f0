//! The `gridwalk` command.

fn main() -> std::process::ExitCode {
    gridwalk::tool::main()
}
