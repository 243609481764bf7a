//! Files of kinds that are not read: each is named for what it is, with what to do.

use crate::source::{Diagnostic, File, Loader, Result, Span, decoded};

struct Kind {
    what: &'static str,
    /// With spaces between them.
    extensions: &'static str,
    /// What such a file starts with, whatever its name.
    signatures: &'static [&'static [u8]],
    advice: &'static str,
}

const CONVERT: &str = "import it into Blender or MeshLab, export it as glTF or OBJ, and open that file";
const EXPORT: &str = "open it in the program that made it, export it as OBJ, STL or PLY, and open that file";
const AS_TEXTURE: &str = "a scene can show a PNG or JPEG picture with `pigment { image_map { \"NAME\" } }`";
const COPY_TEXT: &str =
    "if a scene is printed in it, copy the scene's text into a plain text file that ends in .pov";
const DOWNLOAD: &str = "download the file itself, by the page's Raw or Download link";

macro_rules! kinds {
    ($($what:literal $extensions:literal [$($signature:literal)*] $advice:expr;)+) => {
        &[$(Kind { what: $what, extensions: $extensions, signatures: &[$($signature),*], advice: $advice }),+]
    };
}

const KINDS: &[Kind] = kinds! {
    "an FBX model" "fbx" [b"Kaydara FBX" b"; FBX"] CONVERT;
    "a COLLADA model" "dae" [] CONVERT;
    "a USD scene" "usd usda usdc usdz" [b"#usda " b"PXR-USDC"] CONVERT;
    "a VRML or X3D model" "wrl vrml x3d" [b"#VRML V" b"#X3D V"] CONVERT;
    "a 3D printer's project" "3mf amf" [] "open it in your slicer, export it as STL, and open that file";
    "a model in another format" "off abc lwo lws md2 md3 md5mesh ms3d x ase ac smd ogex irr irrmesh xgl vtk vtp vtu" [] CONVERT;
    "a machine's G-code" "gcode" [] "open the STL file that it was made from";
    "a point cloud" "xyz pts ptx pcd las laz e57" [b"LASF"] "make a mesh of it in MeshLab, and export that as PLY";
    "a Blender project" "blend blend1" [b"BLENDER"] "in Blender, choose File > Export > glTF 2.0, and open that file";
    "a SketchUp project" "skp" [] EXPORT;
    "a Rhino project" "3dm" [b"3D Geometry File Format"] EXPORT;
    "a modelling program's project" "max ma mb c4d ztl zpr hip psx" [] EXPORT;
    "a CAD file" "step stp iges igs dwg dxf ifc f3d sldprt sldasm ipt fcstd scad" [b"ISO-10303-21"] EXPORT;
    "a library of materials" "mtl" [] "open the OBJ file that names it, and keep the two in one folder";
    "another renderer's scene" "pbrt rib" [] "POV-Ray, Mitsuba, Nori, NFF and rayn scenes can be read";
    "a PDF document" "pdf" [b"%PDF-"] COPY_TEXT;
    "an office document" "doc docx odt rtf pages ppt pptx xls xlsx" [b"{\\rtf" b"\xd0\xcf\x11\xe0"] COPY_TEXT;
    "a picture" "png jpg jpeg gif bmp tga tif tiff webp avif heic hdr exr ppm pgm pfm psd svg"
        [b"\x89PNG" b"\xff\xd8\xff" b"GIF87a" b"GIF89a" b"II*\0" b"MM\0*" b"#?RADIANCE" b"v/1\x01"] AS_TEXTURE;
    "a video or a sound" "mp4 mov avi mkv webm mp3 wav ogg" [] "open a scene or a model";
    "a font" "ttf otf ttc woff woff2" [] "a scene can use a TrueType font with `text { ttf \"NAME\" \"Hello\" 1, 0 }`";
    "a compressed archive" "zip gz tgz tar bz2 xz zst 7z rar" [b"PK\x03\x04" b"\x1f\x8b" b"7z\xbc\xaf" b"Rar!\x1a"]
        "unpack it, and open the scene or model inside";
    "a web page" "html htm" [b"<!DOCTYPE html" b"<!doctype html" b"<html"] DOWNLOAD;
    "a Git LFS pointer" "" [b"version https://git-lfs"] "fetch the file itself with `git lfs pull`";
    "a program" "exe dll wasm" [b"\x7fELF" b"\0asm"] "open a scene or a model";
};

/// Reads a file that is to be a scene or a model, unless it is known to be something else.
pub fn read_known(name: &str, named_at: Option<Span>, loader: &Loader) -> Result<File> {
    let (file, extension) = (loader.read(name, named_at), super::extension(name));
    let by_name =
        KINDS.iter().find(|kind| kind.extensions.split_whitespace().any(|known| known == extension));
    let kind = match &file {
        Ok(file) => by_name.or_else(|| {
            let start = file.bytes.trim_ascii_start();
            KINDS.iter().find(|kind| kind.signatures.iter().any(|signature| start.starts_with(signature)))
        }),
        // Its kind matters more than its size.
        Err(error) => by_name.filter(|_| error.missing_file.is_none()),
    };
    let refusal = |what, advice| {
        Diagnostic::error(named_at, format!("`{name}` is {what}, not a scene or model that can be read"))
            .hint(advice)
    };
    match (kind, file) {
        (Some(kind), _) => Err(refusal(kind.what, kind.advice)),
        (None, Ok(file))
            if !matches!(&*extension, "3ds" | "stl" | "ply" | "glb" | "gltf" | "vrm")
                && is_binary(&file.bytes) =>
        {
            Err(refusal(
                "a binary file",
                "scenes and OBJ models are plain text, and the name of any other model ends in .glb, .3ds, .stl or .ply",
            ))
        }
        (None, file) => file,
    }
}

/// Text has next to no control characters, and random bytes have one in ten.
fn is_binary(bytes: &[u8]) -> bool {
    let start = decoded(&bytes[..bytes.len().min(1024)]);
    let text = start.trim_end_matches('\0');
    let controls = text.chars().filter(|c| c.is_ascii_control() && !super::is_blank(*c)).count();
    controls > 4 + text.chars().count() / 20
}
