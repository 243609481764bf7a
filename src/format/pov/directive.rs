//! Directives that steer the stream: conditions, loops, macros and includes.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::expression::{TOLERANCE, is_true};
use super::lexer::{Kind, Lexed, lex};
use super::parser::NEWEST_VERSION;
use super::scope::Content;
use super::stream::{Caller, Frame};
use super::text_file::TextFiles;
use super::value::{Macro, Parameter, Terms, Value};
use super::{Parser, Word, texture};
use crate::source::{Diagnostic, File, FileId, Result, Span};

/// What a scene prints beyond this many bytes is dropped.
const MOST_PRINTED: usize = 1 << 20;

#[derive(Default)]
pub struct Directives {
    pub scene_name: Rc<str>,
    /// A `#version` was run, or the version was given or found out.
    pub has_version: bool,
    /// An old scene has declared a name that a later version reserves.
    pub has_redefined_words: bool,
    pub random_streams: Vec<u32>,
    /// Of all arrays that exist.
    pub array_weight: Rc<Cell<usize>>,
    pub files: TextFiles,
    /// By the file that names them and the name, so that a loop reads and lexes each only once.
    included: FxHashMap<(FileId, Rc<str>), Rc<Lexed>>,
    lexed_by_path: FxHashMap<String, (Arc<[u8]>, Rc<Lexed>)>,
    include_depth: usize,
    /// Of the macro calls whose parentheses are being read. An optional one may be left out.
    arguments: Vec<Option<Content>>,
}

impl Directives {
    pub fn written(&self, name: &str) -> Option<File> {
        self.files.written(name)
    }
}

pub fn is_directive(word: Word) -> bool {
    use Word::*;
    matches!(
        word,
        Declare | Local | Undef | Macro | Include | Version | Default | MaxTraceLevel | MaxIntersections
    ) || matches!(
        word,
        If | Ifdef | Ifndef | Else | Elseif | While | For | Switch | Case | Range | Break | End
    ) || matches!(word, Fopen | Fclose | Read | Write | Debug | Render | Statistics | Warning | Error)
}

impl Parser<'_, '_> {
    #[inline(never)]
    pub(super) fn lex_file(&mut self, file: FileId) -> Rc<Lexed> {
        let lexed = lex(file, self.loader.sources.text(file), &mut self.symbols);
        self.scopes.make_room(self.symbols.count());
        Rc::new(lexed)
    }

    /// Runs the directive or the end of a file at the cursor. False at the end of the scene.
    pub(super) fn run_directive(&mut self) -> Result<bool> {
        let index = self.stream.position;
        let Kind::Directive(word, _) = self.stream.raw() else { return self.end_file() };
        self.advance();
        self.loader.may_go_on()?;
        match word {
            Word::End => self.end()?,
            _ => self.nested(|p| p.directive(word, index))?,
        }
        Ok(true)
    }

    /// `index` is that of the directive's own token.
    pub(super) fn directive(&mut self, word: Word, index: usize) -> Result<()> {
        match word {
            Word::Declare | Word::Local => self.declare(word == Word::Local),
            Word::If | Word::Ifdef | Word::Ifndef => self.choose_branch(word, index),
            Word::While => self.start_while(index),
            Word::For => self.start_for(index),
            Word::Switch => self.choose_case(index),
            Word::Else | Word::Elseif | Word::Case | Word::Range => self.end_branch(word, index),
            Word::Break => self.break_out(),
            Word::Macro => self.define_macro(index),
            Word::Include => self.include(),
            Word::Undef => self.undefine(),
            Word::Version => self.set_version(),
            Word::Default => self.set_defaults(),
            Word::Fopen | Word::Fclose | Word::Read | Word::Write => self.file_directive(word),
            Word::Debug | Word::Render | Word::Statistics | Word::Warning | Word::Error => self.message(word),
            _ => self.global_setting(word).map(drop),
        }
    }

    /// The next directive of the same construct, and its index.
    fn sibling(&self, index: usize) -> Result<(Word, usize)> {
        let tokens = &self.stream.lexed.tokens;
        if let Kind::Directive(_, next @ 1..) = tokens[index].kind
            && let Kind::Directive(word, _) = tokens[next as usize].kind
        {
            return Ok((word, next as usize));
        }
        let span = self.stream.lexed.span(index);
        Err(Diagnostic::error(span, format!("this `{}` has no `#end`", self.text_at(span))))
    }

    fn skip_past_end(&mut self, mut index: usize) -> Result<()> {
        loop {
            let word;
            (word, index) = self.sibling(index)?;
            if word == Word::End {
                self.jump_past(index);
                return Ok(());
            }
        }
    }

    fn jump_past(&mut self, index: usize) {
        self.stream.position = index;
        self.advance();
    }

    /// A directive's parentheses, which must close where they opened for its jumps to make sense.
    fn header<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let before = (self.stream.frames.len(), self.stream.lexed.file);
        let result = self.parenthesized(read)?;
        if before == (self.stream.frames.len(), self.stream.lexed.file) {
            return Ok(result);
        }
        Err(self.error("these parentheses close in another macro, branch or file than they open in"))
    }

    fn condition(&mut self) -> Result<bool> {
        self.header(Self::float_expression).map(is_true)
    }

    fn choose_branch(&mut self, mut word: Word, mut index: usize) -> Result<()> {
        loop {
            let is_chosen = match word {
                Word::If | Word::Elseif => self.condition()?,
                Word::Ifdef => self.header(Self::is_defined)?,
                Word::Ifndef => !self.header(Self::is_defined)?,
                Word::Else => true,
                Word::End => return Ok(()),
                _ => return Err(self.error(format!("this `#{}` has no `#switch`", word.text()))),
            };
            if is_chosen {
                self.stream.frames.push(Frame::Branch(index));
                return Ok(());
            }
            (word, index) = self.sibling(index)?;
            self.jump_past(index);
        }
    }

    fn case_holds(&mut self, word: Word, value: f64) -> Result<bool> {
        self.header(|p| {
            let least = p.float_expression()?;
            if word == Word::Case {
                return Ok(!is_true(least - value));
            }
            p.comma()?;
            Ok((least..=p.float_expression()?).contains(&value))
        })
    }

    #[inline(never)]
    fn choose_case(&mut self, opening: usize) -> Result<()> {
        let value = self.header(Self::float_expression)?;
        let mut index = opening;
        loop {
            let word;
            (word, index) = self.sibling(index)?;
            self.jump_past(index);
            if word == Word::End {
                return Ok(());
            }
            if word == Word::Else || self.case_holds(word, value)? {
                self.stream.frames.push(Frame::Switch(opening));
                return Ok(());
            }
        }
    }

    /// A branch that was taken has run into the next one. In a `#switch` it carries on there.
    fn end_branch(&mut self, word: Word, index: usize) -> Result<()> {
        match (self.stream.frames.last(), word) {
            (Some(Frame::Switch(_)), Word::Case | Word::Range) => self.case_holds(word, 0.0).map(drop),
            (Some(Frame::Switch(_)), Word::Else) => Ok(()),
            (Some(Frame::Branch(_)), Word::Else | Word::Elseif) => {
                self.stream.frames.pop();
                self.skip_past_end(index)
            }
            (_, Word::Else | Word::Elseif) => {
                Err(self.error(format!("this `#{}` has no `#if`", word.text())))
            }
            _ => Err(self.error(format!("this `#{}` has no `#switch`", word.text()))),
        }
    }

    fn start_while(&mut self, index: usize) -> Result<()> {
        if !self.condition()? {
            return self.skip_past_end(index);
        }
        self.stream.frames.push(Frame::While(index));
        Ok(())
    }

    fn start_for(&mut self, opening: usize) -> Result<()> {
        let (counter, first, last, step) = self.header(|p| {
            let counter = p.new_name()?;
            p.comma()?;
            let first = p.float()?;
            p.comma()?;
            let last = p.float()?;
            p.comma()?;
            Ok((counter, first, last, p.optional_float(1.0)?))
        })?;
        if !is_true(step) {
            return Err(self.error("the step of a `#for` loop cannot be 0"));
        }
        self.scopes.bind(counter, self.scopes.level(), Content::Value(Value::float(first)));
        if !has_not_passed(first, last, step) {
            return self.skip_past_end(opening);
        }
        self.stream.frames.push(Frame::For { opening, body: self.stream.position, counter, last, step });
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        match self.stream.frames.last() {
            Some(&Frame::For { body, counter, last, step, .. }) => {
                let Some(Value::Terms(Terms { values: [value, ..], count: 1 })) = self.value(counter) else {
                    return Err(self.error("the loop's counter is no longer a number"));
                };
                let value = value + step;
                self.scopes.set(counter, self.scopes.level(), Value::float(value));
                if has_not_passed(value, last, step) {
                    self.stream.position = body;
                    return Ok(());
                }
            }
            Some(&Frame::While(opening)) => {
                self.stream.position = opening;
            }
            None | Some(Frame::Include(_)) => return Err(self.error("this `#end` has nothing to end")),
            Some(_) => {}
        }
        self.pop_frame();
        Ok(())
    }

    fn pop_frame(&mut self) {
        if let Some(Frame::Macro(caller) | Frame::Include(caller)) = self.stream.frames.pop() {
            (self.stream.lexed, self.stream.position) = (caller.lexed, caller.position);
            self.scopes.leave();
        }
    }

    fn end_file(&mut self) -> Result<bool> {
        match self.stream.frames.last() {
            None => return Ok(false),
            Some(Frame::Include(_)) => self.directives.include_depth -= 1,
            Some(
                &(Frame::Branch(opening)
                | Frame::Switch(opening)
                | Frame::While(opening)
                | Frame::For { opening, .. }),
            ) => {
                self.skip_past_end(opening)?;
            }
            Some(Frame::Macro(_)) => {}
        }
        self.pop_frame();
        Ok(true)
    }

    fn break_out(&mut self) -> Result<()> {
        while let Some(Frame::Branch(_)) = self.stream.frames.last() {
            self.stream.frames.pop();
        }
        match self.stream.frames.last() {
            Some(&(Frame::Switch(opening) | Frame::While(opening) | Frame::For { opening, .. })) => {
                self.skip_past_end(opening)?
            }
            Some(Frame::Macro(_)) => {}
            _ => return Err(self.error("this `#break` is not in a `#switch`, a loop or a macro")),
        }
        self.pop_frame();
        Ok(())
    }

    #[inline(never)]
    fn define_macro(&mut self, index: usize) -> Result<()> {
        let name = self.new_name()?;
        let mut parameters = vec![];
        if self.stream.raw() != Kind::Mark(b'(') {
            return Err(self.expected("`(` and the macro's parameters"));
        }
        self.advance();
        while self.stream.raw() != Kind::Mark(b')') {
            // Before 3.8, the word can be the parameter's name.
            let is_optional = !matches!(self.stream.raw_second(), Kind::Mark(_))
                && self.take_written(Kind::Word(Word::Optional));
            parameters.push(Parameter { name: self.new_name()?, is_optional });
            self.take_written(Kind::Mark(b','));
        }
        let defined = Macro { parameters, lexed: self.stream.lexed.clone(), body: self.stream.position + 1 };
        self.scopes.bind(
            name,
            self.scopes.declared_level(name),
            Content::Value(Value::Macro(Rc::new(defined))),
        );
        self.skip_past_end(index)
    }

    /// With the cursor at the macro's name.
    pub(super) fn call_macro(&mut self, called: &Macro) -> Result<()> {
        self.loader.may_go_on()?;
        self.advance();
        let (name, first) = (self.last_span(), self.directives.arguments.len());
        self.parenthesized(|p| p.macro_arguments(&called.parameters))?;
        let span = name.to(self.last_span());
        let (given, wanted) = (self.directives.arguments.len() - first, called.parameters.len());
        if !called.parameters.get(given..).is_some_and(|rest| rest.iter().all(|it| it.is_optional)) {
            let (name, ending) = (self.text_at(name), if wanted == 1 { "" } else { "s" });
            return Err(Diagnostic::error(
                span,
                format!("`{name}` takes {wanted} argument{ending}, not {given}"),
            ));
        }
        self.loader.limits.macro_depth.check(self.scopes.level() + 1).map_err(|error| error.at(span))?;
        let caller = self.enter(called.lexed.clone(), called.body, span);
        self.stream.frames.push(Frame::Macro(caller));
        for (parameter, argument) in called.parameters.iter().zip(self.directives.arguments.drain(first..)) {
            if let Some(argument) = argument {
                self.scopes.bind(parameter.name, self.scopes.level(), argument);
            }
        }
        Ok(())
    }

    /// An argument that is just a variable is passed by reference.
    fn macro_arguments(&mut self, parameters: &[Parameter]) -> Result<()> {
        let (level, mut parameters) = (self.scopes.level(), parameters.iter());
        while self.peek()? != Kind::Mark(b')') {
            if parameters.next().is_some_and(|it| it.is_optional) && self.take_omission()? {
                self.directives.arguments.push(None);
                self.comma()?;
                continue;
            }
            let is_alone = matches!(self.stream.raw_second(), Kind::Mark(b',' | b')'));
            let variable =
                if is_alone && self.scopes.level() == level { self.take_variable()? } else { None };
            let argument = match variable {
                Some(place) => Content::Alias(place),
                None => Content::Value(self.right_hand_side()?),
            };
            self.directives.arguments.push(Some(argument));
            self.comma()?;
        }
        Ok(())
    }

    fn enter(&mut self, lexed: Rc<Lexed>, position: usize, span: Span) -> Caller {
        self.scopes.enter();
        let lexed = std::mem::replace(&mut self.stream.lexed, lexed);
        Caller { lexed, position: std::mem::replace(&mut self.stream.position, position), span }
    }

    #[inline(never)]
    fn include(&mut self) -> Result<()> {
        let (name, span) = self.file_name()?;
        self.include_file(name, span)
    }

    pub(super) fn include_file(&mut self, name: Rc<str>, span: Span) -> Result<()> {
        self.directives.include_depth += 1;
        self.loader
            .limits
            .include_depth
            .check(self.directives.include_depth)
            .map_err(|error| error.at(span))?;
        let key = (span.file, name);
        let lexed = match (self.directives.written(&key.1), self.directives.included.get(&key)) {
            (Some(file), _) => self.lex_once(file),
            (None, Some(lexed)) => lexed.clone(),
            (None, None) => {
                let file = self.read_with_extension(&key.1, "inc", span)?;
                let lexed = self.lex_once(file);
                self.directives.included.insert(key, lexed.clone());
                lexed
            }
        };
        let caller = self.enter(lexed, 0, span);
        self.stream.frames.push(Frame::Include(caller));
        Ok(())
    }

    pub(super) fn lex_once(&mut self, file: File) -> Rc<Lexed> {
        if let Some((bytes, lexed)) = self.directives.lexed_by_path.get(&file.path)
            && *bytes == file.bytes
        {
            return lexed.clone();
        }
        let id = self.loader.sources.add(&file.path, &file.bytes);
        let lexed = self.lex_file(id);
        self.directives.lexed_by_path.insert(file.path, (file.bytes, lexed.clone()));
        lexed
    }

    #[inline(never)]
    fn set_version(&mut self) -> Result<()> {
        self.stream.fence = Some(self.stream.frames.len());
        let version = self.float()?;
        if !(..NEWEST_VERSION + 0.005).contains(&version) {
            self.warn(
                self.last_span(),
                format!("version {version} is read as {NEWEST_VERSION}, the newest that is known"),
            );
        }
        self.version = crate::math::min(NEWEST_VERSION, version);
        self.directives.has_version = true;
        self.take_semicolon().map(drop)
    }

    #[inline(never)]
    fn set_defaults(&mut self) -> Result<()> {
        self.block(|p| {
            p.items(|p, word| {
                match word {
                    Word::Texture | Word::Pigment | Word::Normal | Word::Finish => {
                        texture::set_default(p, word)?
                    }
                    Word::Camera => p.world.default_camera = Some(p.camera()?),
                    Word::Radiosity => p.object_radiosity()?,
                    _ => return Ok(false),
                }
                Ok(true)
            })
        })
    }

    #[inline(never)]
    fn message(&mut self, word: Word) -> Result<()> {
        let (span, text) = (self.last_span(), self.string()?);
        match word {
            Word::Error => return Err(Diagnostic::error(span, text.trim())),
            Word::Warning => self.warn(span, text.trim()),
            _ if self.loader.printed.len() < MOST_PRINTED => self.loader.printed += &text,
            _ => {}
        }
        Ok(())
    }
}

fn has_not_passed(value: f64, last: f64, step: f64) -> bool {
    if step > 0.0 { value <= last + TOLERANCE } else { value >= last - TOLERANCE }
}
