use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::{Diagnostic, Result};

/// Tells long work that nobody wants its result any more: a shared counter has moved past this job's
/// number. The page stores to the counter directly, since a busy worker reads no messages.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    current_job: Arc<AtomicU32>,
    job: u32,
}

impl Cancel {
    #[cfg(target_arch = "wasm32")]
    pub fn for_job(current_job: Arc<AtomicU32>, job: u32) -> Cancel {
        Cancel { current_job, job }
    }

    #[cfg(test)]
    pub fn cancel(&self) {
        self.current_job.store(self.job.wrapping_add(1), Ordering::Relaxed);
    }

    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.current_job.load(Ordering::Relaxed) != self.job
    }

    #[inline]
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(Diagnostic::general("stopped")) } else { Ok(()) }
    }
}
