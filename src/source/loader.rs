use super::{Cancel, Diagnostic, File, Files, Limits, ReadError, Result, Sources, Span};

/// More messages than this help nobody, and a loop could make millions.
const MOST_MESSAGES: usize = 100;

/// What every scene format reads through. It outlives a failure, so that the error's line can be shown.
pub struct Loader<'a> {
    pub files: &'a dyn Files,
    pub limits: Limits,
    pub cancel: Cancel,
    pub sources: Sources,
    /// Warnings and notes, in order.
    pub messages: Vec<Diagnostic>,
    /// What the scene printed with `#debug`.
    pub printed: String,
    /// What the scene wrote with `#fopen`, under the names that it gave, once reading has ended.
    pub written: Vec<File>,
    /// The names that were in sight when reading ended, for an editor to offer.
    pub declared: Vec<DeclaredName>,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct DeclaredName {
    pub name: String,
    /// As in "a colour".
    pub kind: &'static str,
}

impl<'a> Loader<'a> {
    pub fn new(files: &'a dyn Files, limits: Limits, cancel: Cancel) -> Loader<'a> {
        Loader {
            files,
            limits,
            cancel,
            sources: Sources::default(),
            messages: vec![],
            printed: String::new(),
            written: vec![],
            declared: vec![],
        }
    }

    /// `named_at` is where a scene asks for the file.
    pub fn read(&self, name: &str, named_at: Option<Span>) -> Result<File> {
        match self.files.read(name, named_at.map(|span| self.sources.path(span.file))) {
            Ok(file) => {
                self.limits
                    .file_size
                    .check(file.bytes.len())
                    .and(self.may_go_on())
                    .map_err(|error| error.at(named_at))?;
                Ok(file)
            }
            Err(ReadError::Missing { searched }) => {
                let mut error = Diagnostic::error(named_at, format!("cannot find the file `{name}`"))
                    .hint(format!("looked in {}", searched.join(", ")));
                error.hints.extend(super::standard::where_to_get(name).map(String::from));
                error.missing_file = Some(name.into());
                Err(error)
            }
            Err(ReadError::Refused { reason, hint }) => {
                let mut error = Diagnostic::error(named_at, format!("cannot read `{name}`: {reason}"));
                error.hints.extend(hint);
                Err(error)
            }
        }
    }

    /// Called at each step of work that can repeat: reading stops if it is cancelled or has filled the memory.
    #[inline]
    pub fn may_go_on(&self) -> Result<()> {
        self.cancel.check()?;
        self.limits.check_memory(0)
    }

    /// Keeps the first of all messages with the same words, so a fault that an exporter repeats is told once.
    #[allow(clippy::boxed_local, reason = "diagnostics are made boxed")]
    pub fn report(&mut self, message: Box<Diagnostic>) {
        let is_new = self.messages.iter().all(|earlier| earlier.message != message.message);
        if is_new && self.messages.len() < MOST_MESSAGES {
            self.messages.push(*message);
        }
    }
}
