fn main() -> std::process::ExitCode {
    dokuz_tas::tools::main()
}
