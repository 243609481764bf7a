//! Cuts out of a wasm module what few scenes need: the readers of images, fonts and models, the global methods
//! and the pixel inspector. They are about half of it.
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

/// A call into these passes through JavaScript, so each must do far more work than that costs.
const DEFERRED_CRATES: &str = "image png gif tiff zune_jpeg zune_core weezl fax flate2 fdeflate miniz_oxide \
    skrifa read_fonts font_types tobj";
const DEFERRED_MODULES: &str = "asset::image_file asset::font inspect \
    format::model format::rayn format::pov::function format::pov::text_file format::pov::atmosphere \
    format::pov::shape::algebraic format::pov::shape::blob format::pov::shape::curves \
    format::pov::shape::functions format::pov::shape::height_field format::pov::shape::julia \
    format::pov::shape::patch format::pov::shape::text format::pov::texture::image \
    integrator::cache integrator::emitters integrator::global integrator::path integrator::photon \
    integrator::radiosity integrator::survey integrator::zbuffer";

/// The line of wasm-bindgen's glue that lists the module's imports.
const GLUE_IMPORTS: &str = "\"./chalklight_bg.js\": import0,";

/// Rewrites a folder of wasm-bindgen's output.
pub fn split(sh: &Shell, folder: &Path) -> Result<()> {
    let (module, glue) = (folder.join("chalklight_bg.wasm"), folder.join("chalklight.js"));
    let bytes = sh.read_binary_file(&module)?;
    let parse =
        || ModuleConfig::new().generate_name_section(false).generate_producers_section(false).parse(&bytes);
    let kept = kept_functions(parse()?);
    let mut later = deferred_part(parse()?, &kept);
    let needs = later.imports.iter().map(|import| import.name.clone()).collect();
    main_part(parse()?, &kept, &needs).emit_wasm_file(module)?;
    later.emit_wasm_file(folder.join("deferred.wasm"))?;

    let text = sh.read_file(&glue)?;
    ensure!(text.contains(GLUE_IMPORTS), "wasm-bindgen's glue has no `{GLUE_IMPORTS}`");
    let text = text.replace(GLUE_IMPORTS, &format!("{GLUE_IMPORTS} deferred: deferred(() => wasm),"));
    sh.write_file(glue, format!("import {{ deferred }} from './deferred.js';\n{text}"))?;
    Ok(sh.copy_file("www/workers/deferred.js", folder)?)
}

/// A vector cannot pass through JavaScript, so a function that takes or gives one is no way in.
fn is_way_in(module: &Module, function: &Function) -> bool {
    let signature = module.types.get(function.ty());
    // A name is like `<image[1f2e]::Decoder<core[3d4c]::Bytes>>::read`.
    let name: String = function.name.as_deref().unwrap_or_default().split(['[', ']']).step_by(2).collect();
    let mut paths = name.split(['<', '>', ' ', '&', '(', ',']);
    let is_in = |path: &str, parents: &str| {
        parents.split(' ').any(|parent| path.strip_prefix(parent).is_some_and(|rest| rest.starts_with("::")))
    };
    let is_deferred = |path: &str| match path.strip_prefix("chalklight::") {
        Some(own) => is_in(own, DEFERRED_MODULES),
        None => is_in(path, DEFERRED_CRATES),
    };
    matches!(function.kind, FunctionKind::Local(_))
        && !signature.params().iter().chain(signature.results()).any(|kind| *kind == ValType::V128)
        && paths.any(is_deferred)
}

/// The numbers of the functions that can be reached without entering deferred code.
fn kept_functions(mut module: Module) -> HashSet<usize> {
    let ways_in: HashSet<_> =
        module.funcs.iter().filter(|it| is_way_in(&module, it)).map(Function::id).collect();
    for id in &ways_in {
        import_function(&mut module, "deferred", *id);
    }
    walrus::passes::gc::run(&mut module);
    module.funcs.iter().map(Function::id).filter(|id| !ways_in.contains(id)).map(|id| id.index()).collect()
}

/// The deferred functions, and the others.
fn functions(module: &Module, kept: &HashSet<usize>) -> (Vec<FunctionId>, Vec<FunctionId>) {
    let is_deferred = |id: &FunctionId| {
        matches!(module.funcs.get(*id).kind, FunctionKind::Local(_)) && !kept.contains(&id.index())
    };
    module.funcs.iter().map(Function::id).partition(is_deferred)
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

fn deferred_part(mut module: Module, kept: &HashSet<usize>) -> Module {
    let (deferred, others) = functions(&module, kept);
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
fn main_part(mut module: Module, kept: &HashSet<usize>, needs: &HashSet<String>) -> Module {
    let (deferred, others) = functions(&module, kept);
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
