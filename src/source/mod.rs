//! Where input comes from, how much of it is accepted, and how its faults are reported.

mod cancel;
mod diagnostic;
mod files;
mod limits;
mod loader;
mod text;

pub use cancel::Cancel;
pub use diagnostic::{Diagnostic, Result, Severity, closest_name};
pub use files::{File, Files, MemoryFiles, ReadError, normalized_name};
pub use limits::Limits;
pub use loader::{DeclaredName, Loader};
pub use text::{FileId, Location, Sources, Span, decoded};
