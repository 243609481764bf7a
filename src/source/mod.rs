//! Where input comes from, how much of it is accepted, and how its faults are reported.

mod cancel;
mod characters;
mod diagnostic;
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod library;
mod limits;
mod loader;
mod memory;
mod standard;
mod text;

pub use cancel::Cancel;
pub use characters::{is_blank, stray_character};
pub use diagnostic::{Diagnostic, FirstError, Result, Severity, closest_name};
pub use files::{File, Files, MemoryFiles, ReadError, normalized_name};
#[cfg(not(target_arch = "wasm32"))]
pub use library::built_in_file;
pub use limits::Limits;
pub use loader::{DeclaredName, Loader};
pub use memory::CountingAllocator;
pub use standard::stand_in;
pub use text::{FileId, Location, Sources, Span, decoded};
