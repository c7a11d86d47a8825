//! Whether two names may be one person's.

/// A name, ready to be compared.
pub(super) struct Spelling {
    letters: Vec<char>,
    words: Vec<String>,
    digits: String,
}

impl Spelling {
    pub fn of(name: &str) -> Self {
        let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
        let name = String::from_iter(name.to_lowercase().chars().filter(|it| !is_accent(it)));
        let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        Self {
            letters: name.chars().filter(|letter| letter.is_alphanumeric()).collect(),
            words: words.map(str::to_owned).collect(),
            digits: name.chars().filter(char::is_ascii_digit).collect(),
        }
    }

    /// They differ by one slip, or one has the other's words. `Player 1` is not near `Player 2`.
    pub fn is_near(&self, other: &Self) -> bool {
        let within = |a: &Self, b: &Self| {
            !a.words.is_empty() && a.words.iter().all(|word| b.words.contains(word))
        };
        self.digits == other.digits
            && (is_a_slip(&self.letters, &other.letters)
                || within(self, other)
                || within(other, self))
    }
}

/// One letter is changed, added or dropped, or two have changed places.
fn is_a_slip(mut a: &[char], mut b: &[char]) -> bool {
    let shortest = a.len().min(b.len());
    while !a.is_empty() && a.first() == b.first() {
        (a, b) = (&a[1..], &b[1..]);
    }
    while !a.is_empty() && a.last() == b.last() {
        (a, b) = (&a[..a.len() - 1], &b[..b.len() - 1]);
    }
    let is_swap = matches!((a, b), ([a, b], [c, d]) if a == d && b == c);
    shortest > 2 && (a.len().max(b.len()) <= 1 || is_swap)
}
