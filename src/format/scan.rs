//! Searches in text that are compiled once.
//!
//! Those of `str` are generic, and each use inlines a UTF-8 decoder. The readers have about a hundred
//! uses, and embed.js has a size to keep.

type Class = fn(char) -> bool;

pub trait Scan {
    /// Like [`str::trim_start_matches`].
    fn without_leading(&self, class: Class) -> &str;
    /// Like [`str::trim_end_matches`].
    fn without_trailing(&self, class: Class) -> &str;
    /// What stands before the first character of the class, and what after it if there is one.
    fn cut_at(&self, class: Class) -> (&str, Option<&str>);
    fn begins_with(&self, class: Class) -> bool;
    fn has(&self, class: Class) -> bool;
    fn has_only(&self, class: Class) -> bool;
    /// Whether it has any of these ASCII characters.
    fn has_any_of(&self, ascii: &str) -> bool;
}

impl Scan for str {
    #[inline(never)]
    fn without_leading(&self, class: Class) -> &str {
        self.trim_start_matches(class)
    }

    #[inline(never)]
    fn without_trailing(&self, class: Class) -> &str {
        self.trim_end_matches(class)
    }

    #[inline(never)]
    fn cut_at(&self, class: Class) -> (&str, Option<&str>) {
        self.split_once(class).map_or((self, None), |(before, after)| (before, Some(after)))
    }

    #[inline(never)]
    fn begins_with(&self, class: Class) -> bool {
        self.starts_with(class)
    }

    #[inline(never)]
    fn has(&self, class: Class) -> bool {
        self.cut_at(class).1.is_some()
    }

    #[inline(never)]
    fn has_only(&self, class: Class) -> bool {
        self.without_leading(class).is_empty()
    }

    #[inline(never)]
    fn has_any_of(&self, ascii: &str) -> bool {
        let set = ascii.bytes().fold(0u128, |set, byte| set | 1 << byte);
        self.bytes().any(|byte| set.unbounded_shr(byte.into()) & 1 == 1)
    }
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
}
