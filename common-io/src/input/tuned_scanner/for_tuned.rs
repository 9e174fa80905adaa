//! What lets code on top of the scanner convert the unread bytes by itself.

use super::Scanner;
use super::place::Place;

impl Scanner<'_> {
    /// Skips some of the unread bytes, and makes the next `length` of them the last token.
    pub(crate) fn take_token(&mut self, skipped: usize, length: usize) {
        assert!(length <= self.unread()[skipped..].len());
        self.move_to(self.end + skipped);
        self.end += length;
    }

    /// Like `take_token`, for `count` whole lines, which we then need not count. They must end
    /// with an LF. That stays unread, as the space after a token does.
    pub(crate) fn take_lines(&mut self, skipped: usize, length: usize, count: usize) {
        self.count_lines(self.end + skipped);
        self.take_token(skipped + length - 1, 0);
        self.place = Place::start_of(self.place.line + count as u64 - 1);
        self.counted = self.end;
    }

    pub(crate) fn set_portable(&mut self, is_portable: bool) {
        self.is_portable = is_portable;
    }

    pub(crate) fn is_portable(&self) -> bool {
        self.is_portable
    }
}
