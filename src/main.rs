fn main() -> std::process::ExitCode {
    portalchess::run_command_line()
}
