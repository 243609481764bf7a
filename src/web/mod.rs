//! The engine as the page sees it.
