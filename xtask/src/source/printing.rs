//! Whether a program prints in some other way than through `common_io`.
//!
//! Then `common_io` must hold no text back, or the lines would come out of order.

use super::{Module, Program};
use crate::cargo::crates::COMMON_IO;

/// Code that has one of these tokens can reach standard output by itself.
const WAYS_OUT: [&str; 3] = ["stdout", "\"/dev/stdout\"", "from_raw_fd"];
const MACROS: [&str; 2] = ["print", "println"];

impl Program {
    /// The name of a file that may print in another way, if the program uses `common_io` at all.
    pub fn other_printer(&self) -> Option<&str> {
        let is_ours = |library: usize| self.crates[library].name == COMMON_IO;
        let uses_ours = |&user: &usize| {
            let libraries = self.libraries_of(user);
            libraries
                .into_iter()
                .any(|(name, library)| is_ours(library) && self.names_crate(user, name))
        };
        let mut modules = self.modules.iter().filter(|module| !is_ours(module.owner));
        let module = modules.find(|module| {
            let has_our_macros = self.macro_sources(module.owner).into_iter().any(is_ours);
            self.has_way_out(module) || has_standard_macro(module, has_our_macros)
        })?;
        self.roots.keys().any(uses_ours).then_some(&self.files[module.file].name)
    }

    fn has_way_out(&self, module: &Module) -> bool {
        let file = &self.files[module.file];
        let mut ways_out =
            file.tokens.iter().filter(|token| WAYS_OUT.contains(&token.text.as_str()));
        ways_out.any(|token| !file.dead.iter().any(|code| code.contains(&token.range.start)))
    }
}

fn has_standard_macro(module: &Module, has_our_macros: bool) -> bool {
    let is_imported =
        |name: &String| module.imports.iter().any(|it| it.name.as_ref() == Some(name));
    let imports = module.imports.iter().map(|import| &import.path);
    module.uses.macro_calls.iter().chain(imports).any(|path| match &path[..] {
        [name] => MACROS.contains(&name.as_str()) && !has_our_macros && !is_imported(name),
        [first, .., name] => MACROS.contains(&name.as_str()) && first == "std",
        [] => false,
    })
}

#[cfg(test)]
mod tests {
    use crate::source::sample::program;

    const OURS: &str = "#[macro_use] extern crate common_io;";

    fn other_printer(main: &str, algo: &str) -> Option<String> {
        let common_io = ("common_io/lib.rs", "fn f() { stdout(); std::print!() }");
        let program = program(&[("main.rs", main), ("algo/lib.rs", algo), common_io]);
        Some(program.other_printer()?.rsplit('/').next()?.to_owned())
    }

    #[test]
    fn every_other_way_to_print_is_found() {
        for main in [
            format!("{OURS} use std::io::stdout as out;"),
            format!("{OURS} fn f() {{ writeln!(io::stdout()) }}"),
            format!("{OURS} fn f() {{ File::from_raw_fd(1) }}"),
            format!("{OURS} fn f() {{ ::std::println!() }}"),
            format!("{OURS} mod a {{ use std::print; }}"),
            "fn f() { common_io::run(|_, _| println!()) }".to_owned(),
        ] {
            assert_eq!(other_printer(&main, "").as_deref(), Some("main.rs"), "{main}");
        }
        for algo in ["fn f() { stdout(); }", "fn f() { print!(\"x\") }"] {
            assert_eq!(
                other_printer(&format!("{OURS} use algo;"), algo).as_deref(),
                Some("lib.rs")
            );
        }
    }

    #[test]
    fn our_own_ways_and_what_never_runs_do_not_count() {
        for main in [
            format!("{OURS} mod a {{ fn f() {{ println!(\"stdout\"); eprintln!() }} }} // stdout"),
            format!("{OURS} #[test] fn f() {{ stdout(); std::println!() }}"),
            "use common_io::println; fn f() { println!(); common_io::print!() }".to_owned(),
            "fn main() { stdout(); }".to_owned(),
        ] {
            assert_eq!(other_printer(&main, "fn unused() { stdout(); }"), None, "{main}");
        }
    }
}
