//! Input that arrives bit by bit.

impl super::Scanner<'_> {
    /// Whether the next read may have to wait: the moment to flush answers.
    pub fn is_drained(&self) -> bool {
        self.buffer.unread().iter().all(u8::is_ascii_whitespace)
    }
}
