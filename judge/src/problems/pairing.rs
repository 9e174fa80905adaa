//! Giving each input its own answer, or none. Files are numbered by their place in one list.

use super::cases::Test;
use super::layouts::{Index, LAYOUTS, Name};
use super::listing::{has_extension, spelled};
use itertools::Itertools;
use kit::clean;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// A file that an input has taken as a possible answer.
#[derive(Clone, Copy)]
struct Claim {
    file: usize,
    /// The index of the layout by which it did.
    layout: usize,
    is_output: bool,
    /// Whether another input has taken the same file by the same layout.
    is_tie: bool,
}

/// The tests among `files`, which are relative to `folder`. If one of them is `chosen`,
/// it is an input whatever its name, and we give only its test.
pub fn tests_among(folder: &Path, files: Vec<PathBuf>, chosen: Option<&Path>) -> Vec<Test> {
    let named = files.into_iter().map(|file| (Name::of(&file, Some(&*file) == chosen), file));
    // Where two cases would have the same name, the one in a usual layout keeps it.
    let in_order = named.sorted_by_cached_key(|(name, _)| !name.is_usual_input());
    let (names, files): (Vec<Name>, Vec<PathBuf>) = in_order.unzip();
    let claims = claims(&names, files.iter().position(|file| Some(&**file) == chosen));
    let answers = choose_answers(folder, &files, &claims);

    // A file that is left over belongs to a test if it looks like those in the pairs.
    let claimed: HashSet<usize> = claims.iter().flatten().map(|claim| claim.file).collect();
    let pairs =
        answers.iter().enumerate().filter_map(|(input, it)| Some((input, it.first()?.file)));
    let (inputs, paired): (Vec<usize>, Vec<usize>) = pairs.unzip();
    let [input_patterns, answer_patterns]: [HashSet<String>; 2] =
        [&inputs, &paired].map(|side| side.iter().map(|&file| names[file].pattern()).collect());
    let [input_folders, answer_folders]: [HashSet<Option<&Path>>; 2] =
        [&inputs, &paired].map(|side| side.iter().map(|&file| files[file].parent()).collect());
    let folders_of_answers_alone = &answer_folders - &input_folders;

    let mut tests: Vec<Test> = Vec::new();
    for (index, (file, name)) in files.iter().zip(&names).enumerate() {
        let is_input = name.is_input() || input_patterns.contains(&name.pattern());
        let is_answer = name.is_surely_an_answer() || answer_patterns.contains(&name.pattern());
        if claimed.contains(&index) || chosen.is_some_and(|chosen| chosen != file) {
            continue;
        } else if is_input || !claims[index].is_empty() {
            let answers = answers[index].iter().map(|claim| (&*files[claim.file], claim.is_tie));
            tests.push(test_of(folder, file, &answers.collect_vec(), chosen.is_some()));
        } else if is_answer || folders_of_answers_alone.contains(&file.parent()) {
            tests.push(Test::broken(spelled(file), "it has no input"));
        } else if !folder.join(file).is_file() {
            // A broken link may stand for a whole folder of tests.
            tests.push(Test::broken(spelled(file), "it cannot be opened"));
        }
    }
    tests
}

/// The files that each input takes. A file that is taken is not offered again.
fn claims(names: &[Name], chosen: Option<usize>) -> Vec<Vec<Claim>> {
    let mut claims: Vec<Vec<Claim>> = vec![Vec::new(); names.len()];
    let mut is_taken = vec![false; names.len()];
    // The case of letters counts at first, so `A.in` never gets the `a.ans` beside `a.in`.
    for names in [names, &names.iter().map(Name::in_lower_case).collect_vec()] {
        let paths = names.iter().map(|name| name.text.as_str());
        let index: Index = paths.zip(0..).into_group_map().into_iter().collect();
        let inputs = (0..names.len()).filter(|&input| claims[input].is_empty()).collect_vec();
        // The inputs with no answer go through the layouts first. Then the others take what is left.
        for (has_answer, layout) in [false, true].into_iter().cartesian_product(0..LAYOUTS.len()) {
            let has_turn =
                |&&input: &&usize| !is_taken[input] && claims[input].is_empty() != has_answer;
            let mut fits: Vec<(usize, (usize, bool))> = Vec::new();
            for &input in inputs.iter().filter(has_turn) {
                let answers = LAYOUTS[layout].answers(&names[input], &index);
                fits.extend(answers.into_iter().map(|answer| (input, answer)));
            }
            let is_free = |file: usize| !is_taken[file] && claims[file].is_empty();
            fits.retain(|&(_, (file, _))| is_free(file) && Some(file) != chosen);
            let takers = fits.iter().counts_by(|(_, (file, _))| *file);
            for (input, (file, is_output)) in fits {
                if !is_taken[input] && claims[file].is_empty() {
                    let is_tie = takers[&file] > 1;
                    claims[input].push(Claim { file, layout, is_output, is_tie });
                    is_taken[file] = true;
                }
            }
        }
    }
    claims
}

/// For each input, the files that may equally well be its answer. Usually there is just one.
///
/// A file that calls itself an answer wins over an output. That output was written by some
/// program, and so were all others that lie in its folder in the same layout.
fn choose_answers(folder: &Path, files: &[PathBuf], claims: &[Vec<Claim>]) -> Vec<Vec<Claim>> {
    let series = |claim: &Claim| (files[claim.file].parent(), claim.layout);
    let has_answer = |claims: &[Claim]| claims.iter().any(|claim| !claim.is_output);
    let is_sound = |claim: &Claim| !claim.is_output && folder.join(&files[claim.file]).is_file();
    let beside_answers = claims.iter().filter(|claims| claims.iter().any(is_sound)).flatten();
    let written: HashSet<_> = beside_answers.filter(|claim| claim.is_output).map(series).collect();
    let choose = |claims: &Vec<Claim>| {
        let is_best = |claim: &Claim| match claim.is_output {
            true if has_answer(claims) || written.contains(&series(claim)) => false,
            true => claim.layout == claims[0].layout,
            false => true,
        };
        claims.iter().copied().filter(is_best).collect()
    };
    claims.iter().map(choose).collect()
}

/// With each of the `answers` comes whether it suits another input equally well. We refuse all ties.
fn test_of(folder: &Path, input: &Path, answers: &[(&Path, bool)], is_chosen: bool) -> Test {
    // Other extensions stay, since in `sum.in.1a` the extension tells the cases apart.
    let loses_extension = is_chosen || has_extension(input, "in inp txt");
    let name = spelled(&if loses_extension { input.with_extension("") } else { input.to_owned() });
    let mut paths = answers.iter().map(|(answer, _)| folder.join(answer));
    if let Some((answer, _)) = answers.iter().find(|(_, is_tie)| *is_tie) {
        Test::broken(name, format!("{} may be the answer of another input too", spelled(answer)))
    } else if answers.len() > 1 && !paths.clone().map(|it| clean::read(&it).ok()).all_equal() {
        let all = answers.iter().map(|(answer, _)| spelled(answer)).join(" and ");
        Test::broken(name, format!("{all} differ, and either may be its answer"))
    } else {
        Test::new(name, folder.join(input), paths.next())
    }
}
