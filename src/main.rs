fn main() -> std::process::ExitCode {
    kubehazard::run()
}
