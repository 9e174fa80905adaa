//! Cutting a stack trace down to its message and the solution's own lines.

use itertools::Itertools;

/// A deep recursion repeats its frames, and would push the message out of sight.
const MOST_FRAMES: usize = 2;

/// `errors` without the frames of libraries, and without those far from the error. A frame
/// is a line that starts with `frame_start`. That of a library has one of the `library_marks`.
pub fn without_far_frames(errors: &str, frame_start: &str, library_marks: &[&str]) -> String {
    let mut frames = 0;
    let mut kept = errors.lines().filter(|line| {
        if !line.starts_with(frame_start) {
            frames = 0;
            return true;
        }
        let is_own = !library_marks.iter().any(|mark| line.contains(mark));
        frames += usize::from(is_own);
        is_own && frames <= MOST_FRAMES
    });
    kept.join("\n")
}
