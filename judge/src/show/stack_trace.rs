//! Cutting an uncaught error down to its message and the solution's own lines.

/// A deep recursion repeats its frames, and would push the message out of sight.
const MOST_FRAMES: usize = 2;
/// How the frames of Java's, Kotlin's and Node's own libraries start.
const LIBRARIES: [&str; 5] = ["java.", "jdk.", "sun.", "kotlin.", "node:"];

/// `errors` without the frames of libraries, and without those far from the error.
pub fn shortened(errors: &str) -> String {
    let mut kept = String::new();
    let mut frames = 0;
    let mut is_skipping = false;
    for line in errors.lines() {
        if let Some(frame) = line.strip_prefix("\tat ").or(line.strip_prefix("    at ")) {
            let is_library = LIBRARIES.iter().any(|start| frame.starts_with(start))
                || frame.contains("standard_input.js")
                || frame.contains("(node:")
                || frame.contains("(<anonymous>)");
            frames += usize::from(!is_library);
            // Node lists an error's fields in braces after its last frame.
            is_skipping = frame.ends_with(" {");
            if !is_library && frames <= MOST_FRAMES {
                kept.extend([line.trim_end_matches(" {"), "\n"]);
            }
            continue;
        }
        frames = 0;
        if line.starts_with("  File \"") {
            // A Python frame is this line and the indented ones after it.
            is_skipping = !line.contains("main.py\"");
        } else if !line.starts_with(' ') && line != "}" {
            is_skipping = false;
        }
        if !is_skipping && !line.is_empty() && !line.starts_with("Node.js v") {
            kept.extend([line, "\n"]);
        }
    }
    kept
}
