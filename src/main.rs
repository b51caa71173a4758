//! The `griffinlock` binary.

fn main() -> std::process::ExitCode {
    griffinlock::internal::main()
}
