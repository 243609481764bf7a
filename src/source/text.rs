use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FileId(pub u32);

/// A range of bytes in a file's decoded text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, start: usize, end: usize) -> Span {
        Span { file, start: start as u32, end: end as u32 }
    }

    /// From this span's start to the end of `last`, where that follows it in the same file.
    pub fn to(self, last: Span) -> Span {
        if last.file == self.file && last.end >= self.end { Span { end: last.end, ..self } } else { self }
    }
}

/// A span as people and editors count: from 1, with columns in UTF-16 units and the end exclusive.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Location {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
}

/// Text with `\n` as its only line end, from UTF-8 or from what a byte-order mark names.
pub fn decoded(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// The text of every file that was read.
#[derive(Clone, Debug, Default)]
pub struct Sources(Vec<(String, Arc<String>)>);

impl Sources {
    pub fn add(&mut self, path: &str, bytes: &[u8]) -> FileId {
        self.0.push((path.into(), Arc::new(decoded(bytes))));
        FileId(self.0.len() as u32 - 1)
    }

    pub fn files(&self) -> impl Iterator<Item = FileId> {
        (0..self.0.len() as u32).map(FileId)
    }

    pub fn path(&self, file: FileId) -> &str {
        &self.0[file.0 as usize].0
    }

    pub fn text(&self, file: FileId) -> &Arc<String> {
        &self.0[file.0 as usize].1
    }

    pub fn locate(&self, span: Span) -> Location {
        let text = self.text(span.file);
        let position = |offset: u32| {
            let before = &text[..text.floor_char_boundary(offset as usize)];
            let line = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
            (before.bytes().filter(|byte| *byte == b'\n').count() + 1, line.encode_utf16().count() + 1)
        };
        let ((line, column), (end_line, end_column)) = (position(span.start), position(span.end));
        Location { file: self.path(span.file).into(), line, column, end_line, end_column }
    }
}
