static DATA: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/static/data");

fn main() -> std::process::ExitCode {
    cli::shipped::use_built_in(&DATA);
    cli::main()
}
