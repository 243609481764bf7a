//! A `.gltf` or `.glb` file's JSON, and its buffers.
//!
//! The `gltf` crate's types hold the JSON. Its readers panic on a damaged file, so every index and range is checked here.

use std::sync::Arc;

use gltf::json::root::Get;
use gltf::json::validation::{Checked, USize64};
use gltf::json::{self, Index, Root};

use crate::format::model::image::find_file;
use crate::source::{Diagnostic, File, Loader, Result, Span};

const EXTENSIONS: [&str; 8] = [
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_ior",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_materials_volume",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
];

pub struct Document {
    pub root: Root,
    /// The start of the file.
    pub span: Span,
    path: String,
    buffers: Vec<Arc<[u8]>>,
}

impl Document {
    pub fn read(file: &File, loader: &mut Loader) -> Result<Document> {
        let is_binary = file.bytes.starts_with(b"glTF");
        let (text, chunk) = if is_binary { chunks(file)? } else { (file.bytes.clone(), None) };
        let id = loader.sources.add(&file.path, &text);
        let text = loader.sources.text(id).clone();
        let (span, path) = (Span::new(id, 0, 0), file.path.clone());
        let at_word =
            |word: &str| text.find(word).map_or(span, |start| Span::new(id, start, start + word.len()));

        // What a file requires can change what is in the rest of it, so this is read first.
        let heading: Heading = serde_json::from_str(&text).map_err(|error| malformed(&error, &text, span))?;
        if !heading.asset.version.starts_with('2') {
            return Err(old_version(file, &heading.asset.version).at(at_word("\"version\"")));
        }
        let is_lacked = |name: &&String| !EXTENSIONS.contains(&name.as_str());
        let is_vital = |name: &&String| !name.contains("_materials_");
        if let Some(name) = heading.extensions_required.iter().filter(is_lacked).find(is_vital) {
            return Err(Diagnostic::error(
                at_word(name),
                format!("this file needs the extension `{name:.60}`, which is not supported"),
            )
            .hint("export it again without compression, and with PNG or JPEG textures"));
        }
        for name in
            heading.extensions_used.iter().chain(&heading.extensions_required).filter(is_lacked).take(20)
        {
            let warning = format!("the extension `{name:.60}` is not supported, so what it adds is left out");
            loader.report(Diagnostic::warning(at_word(name), warning));
        }

        let root = Root::from_str(&text).map_err(|error| malformed(&error, &text, span))?;
        if !root.animations.is_empty() {
            loader.report(Diagnostic::note(
                at_word("\"animations\""),
                "animations are not played: this is the model at rest",
            ));
        }
        let mut document = Document { root, span, path, buffers: vec![] };
        let buffer = |buffer: &json::Buffer| match &buffer.uri {
            Some(uri) => document.contents(uri, loader),
            None => Ok(chunk.clone().unwrap_or_default()),
        };
        document.buffers = document.root.buffers.iter().map(buffer).collect::<Result<_>>()?;
        Ok(document)
    }

    /// As in "has no faces".
    pub fn fault(&self, what: &str) -> Box<Diagnostic> {
        Diagnostic::general(format!("`{}` {what}", self.path))
    }

    pub fn damage(&self, what: &str) -> Box<Diagnostic> {
        self.fault(&format!("is damaged: {what}")).hint("copy or export it again")
    }

    pub fn get<T>(&self, index: Index<T>) -> Result<&T>
    where
        Root: Get<T>,
    {
        let kind = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default().to_lowercase();
        self.root.get(index).ok_or_else(|| self.damage(&format!("it has no {kind} {}", index.value())))
    }

    /// A number or word that must be one of the standard's.
    pub fn known<T: Clone>(&self, value: &Checked<T>, name: &str) -> Result<T> {
        match value {
            Checked::Valid(value) => Ok(value.clone()),
            Checked::Invalid => Err(self.damage(&format!("it has an unknown `{name}`"))),
        }
    }

    /// What a `data:` URI holds, or the file that any other names.
    pub fn contents(&self, uri: &str, loader: &Loader) -> Result<Arc<[u8]>> {
        loader.may_go_on()?;
        match data_url::DataUrl::process(uri) {
            Ok(data) => data
                .decode_to_vec()
                .map(|(bytes, _)| bytes.into())
                .map_err(|_| self.damage("embedded data is not Base64")),
            Err(_) => Ok(find_file(
                &percent_encoding::percent_decode_str(uri).decode_utf8_lossy(),
                &[self.span],
                loader,
            )?
            .bytes),
        }
    }

    /// A view's bytes from an offset on.
    pub fn view(&self, index: Index<json::buffer::View>, offset: Option<USize64>) -> Result<&[u8]> {
        let view = self.get(index)?;
        let buffer = self.buffers.get(view.buffer.value());
        let bytes = || buffer?.get(size(view.byte_offset)..)?.get(size(offset)..size(Some(view.byte_length)));
        bytes().ok_or_else(|| {
            self.damage(&format!("buffer view {} lies beyond its buffer's end", index.value()))
        })
    }
}

pub fn size(number: Option<USize64>) -> usize {
    number.map_or(0, |number| number.0.try_into().unwrap_or(usize::MAX))
}

#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase", expecting = "the JSON object of a glTF file")]
struct Heading {
    asset: Asset,
    #[serde(default)]
    extensions_used: Vec<String>,
    #[serde(default)]
    extensions_required: Vec<String>,
}

#[derive(serde::Deserialize)]
struct Asset {
    version: String,
}

type Chunks = (Arc<[u8]>, Option<Arc<[u8]>>);

/// The JSON and the buffer of a `.glb` file.
fn chunks(file: &File) -> Result<Chunks> {
    // Where overflow is checked, the crate would panic on a length that is less than the header's 12 bytes.
    let length =
        file.bytes.get(8..).and_then(<[u8]>::first_chunk).map_or(0, |bytes| u32::from_le_bytes(*bytes));
    match (length >= 12).then(|| gltf::Glb::from_slice(&file.bytes)) {
        Some(Ok(glb)) => Ok((glb.json.into(), glb.bin.map(Into::into))),
        Some(Err(gltf::Error::Binary(gltf::binary::Error::Version(version)))) => {
            Err(old_version(file, &version.to_string()))
        }
        _ => Err(crate::format::model::damaged(file, "is cut short or damaged")),
    }
}

fn old_version(file: &File, version: &str) -> Box<Diagnostic> {
    Diagnostic::general(format!("`{}` is glTF {version:.20}, and only version 2 can be read", file.path))
        .hint("export it again as glTF 2.0")
}

fn malformed(error: &serde_json::Error, text: &str, start: Span) -> Box<Diagnostic> {
    let before: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = text.floor_char_boundary(before + error.column().saturating_sub(1));
    let words = error.to_string();
    let reason = words.rsplit_once(" at line ").map_or(&*words, |(reason, _)| reason);
    Diagnostic::error(Span::new(start.file, at, at), format!("this is not valid glTF: {reason:.200}"))
        .hint("copy or export it again")
}
