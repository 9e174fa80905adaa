//! Writing a command so that it can be pasted into this system's shell.

use anyhow::Result;
use itertools::Itertools;
use std::env;
use std::path::Path;

/// The word that starts this program: `name`, if the search path leads here, or else
/// the path by which it was started.
pub fn own_name(name: &str) -> String {
    let found = which::which(name).ok().and_then(|path| path.canonicalize().ok());
    let ours = env::current_exe().and_then(|path| path.canonicalize()).ok();
    match env::args_os().next() {
        Some(path) if found != ours => path.to_string_lossy().into_owned(),
        _ => name.to_owned(),
    }
}

/// A leading dash would make a path an option.
pub fn path_word(path: &Path) -> String {
    let has_dash = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    Path::new(if has_dash { "." } else { "" }).join(path).display().to_string()
}

pub fn command_line(words: &[String]) -> Result<String> {
    let for_unix = || shlex::try_join(words.iter().map(String::as_str));
    Ok(if cfg!(windows) { for_windows(words) } else { for_unix()? })
}

/// One line for both PowerShell and cmd, wherever they can agree.
fn for_windows(words: &[String]) -> String {
    words.iter().enumerate().map(|(index, word)| windows_word(word, index == 0)).join(" ")
}

fn windows_word(word: &str, is_program: bool) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || r"_-+./\:".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_owned();
    }
    // PowerShell reads a line that starts with a quote as a string, and not as a command.
    // So a program's first character stays outside: C":\My Programs\judge.exe".
    let start =
        word.chars().next().filter(|&c| is_program && is_plain(c)).map_or(0, char::len_utf8);
    let (bare, rest) = word.split_at(start);
    if rest.contains(['$', '`', '"', '“', '”', '„']) {
        // PowerShell would act on these inside double quotes. This form is for it alone.
        let doubled =
            |c: char| c.to_string().repeat(if "'‘’‚‛".contains(c) { 2 } else { 1 });
        format!("{bare}'{}'", rest.chars().map(doubled).join(""))
    } else {
        // A folder's last backslash would escape the closing quote. With a dot, it means the same.
        format!("{bare}\"{rest}{}\"", if rest.ends_with('\\') { "." } else { "" })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn windows_gets_quotes_only_where_they_are_needed() {
        let line = |words: &[&str]| {
            super::for_windows(&words.iter().map(|word| word.to_string()).collect::<Vec<_>>())
        };
        assert_eq!(
            line(&[r"C:\Users\김\judge.exe", r"문제\여행.cpp"]),
            r"C:\Users\김\judge.exe 문제\여행.cpp"
        );
        assert_eq!(
            line(&[r"C:\A B\judge.exe", r".\my cases\", "it's"]),
            r#"C":\A B\judge.exe" ".\my cases\." "it's""#
        );
        assert_eq!(line(&["judge", "it's $5"]), "judge 'it''s $5'");
    }

    /// The tests of replay lines split them in this way on Windows.
    #[test]
    fn a_windows_line_is_split_into_the_words_that_made_it() {
        let words = [r"D:\a b\judge.exe", "--", r"D:\a\tmp\misbehave.exe"].map(String::from);
        assert_eq!(shlex::split(&super::for_windows(&words).replace('\\', r"\\")).unwrap(), words);
    }

    /// `.ci/platforms` installs the tool, and runs the tests with such a name.
    #[cfg(unix)]
    #[test]
    #[ignore = "needs PowerShell"]
    fn other_systems_tools_read_a_windows_line_back() {
        use std::{fs, os::unix::fs::PermissionsExt, process::Command};
        let tools = tempfile::tempdir().unwrap();
        let program = tools.path().join("김 철수's judge");
        fs::write(&program, "#!/bin/sh\nprintf '%s\\n' \"$@\"").unwrap();
        fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
        let arguments = [
            "--only",
            r"문제\여행.cpp",
            r"C:\my cases\a&b (1).in",
            "it's $5",
            "a`b,c;d",
            "1e-6",
            "--",
            "@x",
        ];
        let words = [program.to_str().unwrap()].into_iter().chain(arguments).map(String::from);
        let script = tools.path().join("line.ps1");
        fs::write(&script, super::for_windows(&words.collect::<Vec<_>>())).unwrap();
        let printed =
            Command::new("pwsh").args(["-NoProfile", "-File"]).arg(script).output().unwrap();
        assert!(printed.status.success());
        assert_eq!(String::from_utf8(printed.stdout).unwrap(), arguments.join("\n") + "\n");
    }
}
