//! POV-Ray's scene language, from version 1.0 to 3.8, with POVAFX's fog and glow.
//!
//! There is no syntax tree: real files open a brace in one `#if` and close it in another. Each file is lexed
//! once, and recursive descent pulls from a stream that runs directives and macros on the way.
//!
//! Large and rare branches are kept out of line. A browser optimises a hot function whole, on a core that could
//! be tracing.

mod advice;
mod array;
mod atmosphere;
mod builtin;
mod camera;
mod characters;
mod color;
mod declaration;
mod dialect;
mod directive;
mod element;
mod expression;
mod extent;
mod fault;
mod function;
mod globals;
mod keywords;
mod lexer;
mod light;
mod material;
mod mesh_camera;
mod object;
mod parser;
mod scope;
mod shape;
mod spline;
mod statement;
mod stream;
mod string;
mod text_file;
mod texture;
mod transform;
mod tuple;
mod value;
mod word;

#[cfg(target_arch = "wasm32")]
pub use keywords::keywords;
use parser::Parser;
use value::Value;
use word::Word;

use crate::scene::{Scene, Settings};
use crate::source::{DeclaredName, FileId, Loader, Result};

/// An error names no more than this many of the calls that led to it.
const LONGEST_TRACE: usize = 8;

pub fn read(file: FileId, loader: &mut Loader, settings: &Settings) -> Result<Scene> {
    let mut p = Parser::new(loader, settings);
    let outcome = p.start(file).and_then(|()| p.statements());
    // Whatever went wrong after a function failed follows from that.
    let outcome = p.world.scene.globals.function_error.check().and(outcome);
    let names = p
        .scopes
        .visible()
        .map(|(symbol, value)| DeclaredName { name: p.name(symbol).into(), kind: value.kind() });
    p.loader.declared = names.collect();
    p.keep_written_files(outcome.is_err());
    outcome.map_err(|mut error| {
        error.trace = p.stream.trace().take(LONGEST_TRACE).collect();
        error.at(p.last_span())
    })?;
    Ok(p.finished_scene())
}

impl Parser<'_, '_> {
    #[inline(never)]
    fn start(&mut self, file: FileId) -> Result<()> {
        let reading = &self.settings.reading;
        let declared: Vec<_> =
            reading.declare.0.iter().map(|(name, value)| (self.symbols.intern(name), *value)).collect();
        self.stream.lexed = self.lex_file(file);
        for (symbol, value) in declared {
            self.scopes.set(symbol, 0, Value::float(value));
        }
        self.directives.scene_name = self.loader.sources.path(file).into();
        let version = reading.language.or_else(|| {
            let (version, note) = dialect::old_version(&self.stream.lexed)?;
            self.loader.report(note);
            Some(version)
        });
        if let Some(version) = version {
            (self.version, self.directives.has_version) = (version, true);
        }
        let header = reading.include_header.as_ref();
        header.map_or(Ok(()), |header| self.include_file(header.0.as_str().into(), self.span()))
    }
}
