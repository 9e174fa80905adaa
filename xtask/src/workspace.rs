//! The files of this checkout.

use anyhow::{Context, Result};
use itertools::Itertools;
use judge::host::create;
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, TableLike};

pub const MAIN: &str = "
fn main() -> std::process::ExitCode {
    common_io::run(solution::solve)
}";

/// A path in the workspace. We ask Cargo at run time, since a checkout may have moved.
pub fn path(relative: impl AsRef<Path>) -> PathBuf {
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).with_file_name(relative.as_ref())
}

/// The text of a file in the workspace.
pub fn read_text(file: &Path) -> Result<String> {
    fs::read_to_string(path(file)).with_context(|| format!("cannot read {}", file.display()))
}

pub fn manifest(folder: &Path) -> Result<DocumentMut> {
    let file = folder.join("Cargo.toml");
    read_text(&file)?.parse().with_context(|| format!("cannot read {}", file.display()))
}

/// Each package's name and folder.
pub fn members() -> Result<Vec<(String, PathBuf)>> {
    let root = manifest("".as_ref())?;
    let listed = root.get("workspace").and_then(|workspace| workspace.get("members")?.as_array());
    let mut folders = Vec::new();
    for member in listed.into_iter().flatten().filter_map(|member| member.as_str()) {
        let Some(parent) = member.strip_suffix("/*") else {
            folders.push(member.into());
            continue;
        };
        let names = path(parent).read_dir()?.flatten().map(|entry| entry.file_name());
        folders.extend(names.sorted().map(|name| Path::new(parent).join(name)));
    }
    let name = |folder: &Path| name_in(manifest(folder).ok()?.get("package")?.as_table_like()?);
    Ok(folders.into_iter().filter_map(|folder| Some((name(&folder)?, folder))).collect())
}

fn name_in(table: &dyn TableLike) -> Option<String> {
    Some(table.get("name")?.as_str()?.to_owned())
}

/// The names of the programs that the workspace builds.
pub fn programs() -> Result<Vec<String>> {
    let mut programs = Vec::new();
    for (name, folder) in members()? {
        let manifest = manifest(&folder)?;
        let more = manifest.get("bin").and_then(|bins| bins.as_array_of_tables()).into_iter();
        programs.extend(more.flatten().filter_map(|bin| name_in(bin)));
        programs.push(name);
    }
    Ok(programs)
}

pub fn folder_of(package: &str) -> PathBuf {
    let member = members().unwrap_or_default().into_iter().find(|(name, _)| name == package);
    member.map_or(package.into(), |(_, folder)| folder)
}

/// The file in which a problem's fast solution starts. Also says whether that is the module
/// `solution` of a library, which still needs `MAIN`.
pub fn solution_of(package: &str) -> (PathBuf, bool) {
    let sources = folder_of(package).join("src");
    let is_module =
        ["lib.rs", "solution/mod.rs"].iter().all(|file| path(sources.join(file)).exists());
    (sources.join(if is_module { "solution/mod.rs" } else { "main.rs" }), is_module)
}

/// The names of a package's dependencies.
pub fn crates_of(package: &str) -> Vec<String> {
    let manifest = manifest(&folder_of(package)).unwrap_or_default();
    let dependencies = manifest.get("dependencies").and_then(|table| table.as_table_like());
    let names = dependencies.into_iter().flat_map(|table| table.iter().map(|(name, _)| name));
    names.map(|name| name.replace('-', "_")).collect()
}

/// Replaces a file whole, or not at all.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let replaced = create(&draft, text).and_then(|()| Ok(fs::rename(&draft, path)?));
    if replaced.is_err() {
        let _ = fs::remove_file(&draft);
    }
    replaced.with_context(|| format!("cannot write {}", path.display()))
}
