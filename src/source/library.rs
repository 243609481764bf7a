//! Our own include files and fonts. The command holds them; the page fetches them as they are needed.

use include_dir::{Dir, include_dir};

use super::{File, normalized_name};

static LIBRARY: Dir = include_dir!("$CARGO_MANIFEST_DIR/www/library");

pub fn built_in_file(name: &str) -> Option<File> {
    let name = normalized_name(name);
    let file = LIBRARY.get_file(format!("include/{name}")).or_else(|| LIBRARY.get_file(&name))?;
    Some(File { path: format!("built-in/{name}"), bytes: file.contents().into() })
}
