//! The `centicade` program.

fn main() -> std::process::ExitCode {
    centicade::run_command_line()
}
