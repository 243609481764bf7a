//! The root of the wasm module. It adds nothing to the library, so the module can be linked anew in seconds.

use chalklight as _;
