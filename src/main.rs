//! The `chalklight` command.

#[cfg(not(target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: chalklight::CountingAllocator<std::alloc::System> =
    chalklight::CountingAllocator(std::alloc::System);

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    chalklight::command()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
