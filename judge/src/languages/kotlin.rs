//! Kotlin, which runs as Java does.

use super::compiler::{ask, output_of};
use super::language::{Language, Source};
use super::{cache, java};
use crate::files;
use crate::run::Executable;
use anyhow::Result;

pub const KOTLIN: Language =
    Language { name: "kotlin", title: "Kotlin", extensions: &["kt"], build, ..java::JAVA };

const KOTLINC: &str = if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" };

fn build(source: &Source, memory_limit: u64) -> Result<Executable> {
    let command = [KOTLINC, "-include-runtime", "-d", "Main.jar", "Main.kt"];
    let key = cache::hash((ask(&[KOTLINC], &["-version"])?, command, &source.text));
    let folder = files::scratch_folder()?;
    let jar = folder.join("Main.jar");
    files::create(&folder.join("Main.kt"), &source.text)?;
    let built = cache::fetch_or_build(&jar, key, || output_of(&command, &folder), || true);
    let program = java::program(&["-jar".as_ref(), jar.as_ref()], memory_limit);
    source.named("Main.kt".as_ref(), built.map(|()| program))
}
