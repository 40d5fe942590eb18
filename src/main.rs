//! The `centicade` program.

#[cfg(all(feature = "window", target_os = "linux"))]
#[global_allocator]
static ALLOCATOR: centicade::ProgramAllocator = centicade::ProgramAllocator;

fn main() -> std::process::ExitCode {
    centicade::run_command_line()
}
