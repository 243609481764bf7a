//! Cuts the image and font decoders out of a wasm module, since they are a third of it and few scenes need them.
//!
//! They become a second module, which imports all else from the first: functions, memory, tables and globals. The
//! first imports them in turn from `www/workers/deferred.js`, which loads the second when one of them is called.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};
use walrus::{
    ExportItem, Function, FunctionId, FunctionKind, GlobalKind, ImportKind, ImportedFunction, Module,
    ModuleConfig, ValType,
};
use xshell::Shell;

const DEFERRED_CRATES: [&str; 14] = [
    "image",
    "png",
    "gif",
    "tiff",
    "zune_jpeg",
    "zune_core",
    "weezl",
    "fax",
    "flate2",
    "fdeflate",
    "miniz_oxide",
    "skrifa",
    "read_fonts",
    "font_types",
];
/// Their only callers, into which much of them is inlined.
const DEFERRED_MODULES: [&str; 2] = ["chalklight::asset::image_file", "chalklight::asset::font"];

/// The line of wasm-bindgen's glue that lists the module's imports.
const GLUE_IMPORTS: &str = "\"./chalklight_bg.js\": import0,";

/// Rewrites a folder of wasm-bindgen's output.
pub fn split(sh: &Shell, folder: &Path) -> Result<()> {
    let (module, glue) = (folder.join("chalklight_bg.wasm"), folder.join("chalklight.js"));
    let bytes = sh.read_binary_file(&module)?;
    let parse =
        || ModuleConfig::new().generate_name_section(false).generate_producers_section(false).parse(&bytes);
    let mut decoders = deferred_part(parse()?);
    let needs = decoders.imports.iter().map(|import| import.name.clone()).collect();
    main_part(parse()?, &needs).emit_wasm_file(module)?;
    decoders.emit_wasm_file(folder.join("deferred.wasm"))?;

    let text = sh.read_file(&glue)?;
    ensure!(text.contains(GLUE_IMPORTS), "wasm-bindgen's glue has no `{GLUE_IMPORTS}`");
    let text = text.replace(GLUE_IMPORTS, &format!("{GLUE_IMPORTS} deferred: deferred(() => wasm),"));
    sh.write_file(glue, format!("import {{ deferred }} from './deferred.js';\n{text}"))?;
    Ok(sh.copy_file("www/workers/deferred.js", folder)?)
}

/// A vector cannot pass through JavaScript, so a function that takes or gives one stays.
fn is_deferred(module: &Module, function: &Function) -> bool {
    let signature = module.types.get(function.ty());
    let mut paths = function.name.as_deref().unwrap_or_default().split(['<', '>', ' ', '&', '(', '[', ',']);
    let is_in =
        |path: &str, parent: &str| path.strip_prefix(parent).is_some_and(|rest| rest.starts_with("::"));
    matches!(function.kind, FunctionKind::Local(_))
        && !signature.params().iter().chain(signature.results()).any(|kind| *kind == ValType::V128)
        && paths.any(|path| DEFERRED_CRATES.iter().chain(&DEFERRED_MODULES).any(|parent| is_in(path, parent)))
}

/// The deferred functions, and the others.
fn functions(module: &Module) -> (Vec<FunctionId>, Vec<FunctionId>) {
    module.funcs.iter().map(Function::id).partition(|id| is_deferred(module, module.funcs.get(*id)))
}

/// The same in both modules, which are parsed from the same bytes.
fn link_name(item: ExportItem) -> String {
    match item {
        ExportItem::Function(id) => format!("f{}", id.index()),
        ExportItem::Global(id) => format!("g{}", id.index()),
        ExportItem::Table(id) => format!("t{}", id.index()),
        ExportItem::Memory(id) => format!("m{}", id.index()),
        ExportItem::Tag(id) => format!("e{}", id.index()),
    }
}

fn import_function(module: &mut Module, from: &str, id: FunctionId) {
    let import = module.imports.add(from, &link_name(id.into()), ImportKind::Function(id));
    let function = module.funcs.get_mut(id);
    function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
}

fn deferred_part(mut module: Module) -> Module {
    let (deferred, others) = functions(&module);
    module.start = None;
    (module.imports, module.exports, module.data, module.elements) = Default::default();
    for id in deferred {
        module.exports.add(&link_name(id.into()), id);
    }
    for id in others {
        import_function(&mut module, "main", id);
    }
    for id in module.globals.iter().map(|global| global.id()).collect::<Vec<_>>() {
        module.globals.get_mut(id).kind =
            GlobalKind::Import(module.imports.add("main", &link_name(id.into()), id));
    }
    for table in module.tables.iter_mut() {
        table.import = Some(module.imports.add("main", &link_name(table.id().into()), table.id()));
        table.elem_segments.clear();
    }
    for memory in module.memories.iter_mut() {
        memory.import = Some(module.imports.add("main", &link_name(memory.id().into()), memory.id()));
        memory.data_segments.clear();
    }
    walrus::passes::gc::run(&mut module);
    module
}

/// `needs` are the link names of what the deferred part imports.
fn main_part(mut module: Module, needs: &HashSet<String>) -> Module {
    let (deferred, others) = functions(&module);
    for id in deferred {
        import_function(&mut module, "deferred", id);
    }
    let items = (others.into_iter().map(ExportItem::from))
        .chain(module.globals.iter().map(|global| global.id().into()))
        .chain(module.tables.iter().map(|table| table.id().into()))
        .chain(module.memories.iter().map(|memory| memory.id().into()));
    for item in items.filter(|item| needs.contains(&link_name(*item))) {
        module.exports.add(&link_name(item), item);
    }
    walrus::passes::gc::run(&mut module);
    module
}
