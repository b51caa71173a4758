//! Typed and pasted words, without what chat programs, phones and word processors do to them.

use unicode_normalization::UnicodeNormalization;

/// A mark that takes no room and means nothing in a name or a code.
pub fn is_invisible(mark: char) -> bool {
    matches!(
        mark,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

/// Lower case, with plain dashes, quotes, spaces and digits, and nothing invisible.
pub fn plain(typed: &str) -> String {
    let is_dropped = |mark| is_invisible(mark) || matches!(mark, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    let stand_in = |mark| match mark {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2043}' | '\u{fe58}' => '-',
        '\u{2018}'..='\u{201b}' | '\u{2032}' | '\u{2bc}' | '\u{b4}' | '`' => '\'',
        '\u{201c}'..='\u{201f}' | '«' | '»' => '"',
        other => other,
    };
    let visible = typed.chars().filter(|&mark| !is_dropped(mark)).map(stand_in);
    visible.nfkc().map(stand_in).collect::<String>().to_lowercase().replace('ё', "е")
}

/// A name or an id as it is compared. "Hunter’s Hat", "hunters hat" and "hunters-hat" are all the same.
pub fn name(typed: &str) -> String {
    let words = plain(typed).replace(['\'', '"'], "").replace(['-', '_'], " ");
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}
