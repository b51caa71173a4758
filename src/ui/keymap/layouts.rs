//! Keys by their place on the keyboard, for layouts whose letters are not Latin or whose digits need Shift.

pub const LETTERS: &str = "qwertyuiopasdfghjklzxcvbnm";

/// What each layout types on the keys of `LETTERS`. A full stop stands where that is ASCII, or no one letter.
pub const LAYOUTS: [&str; 11] = [
    "йцукенгшщзфывапролдячсмить",
    // Ukrainian and Belarusian, then Serbian and Macedonian, where they differ from Russian.
    "........ў..і..............",
    "љњ...ѕ..........ј...џ.....",
    ".ςερτυθιοπασδφγηξκλζχψωβνμ",
    "..קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر.ىة",
    // Persian, where it differs from Arabic.
    "............ی......ظطز.ذدپ",
    "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
    "ქწერტყუიოპასდფგჰჯკლზხცვბნმ",
    "քոեռտըւիօպասդֆգհյկլզղցվբնմ",
];

/// The French and the Belgian digit rows, and the keys of `/` and `?` on Cyrillic layouts.
const OTHERS: [(&str, &str); 3] = [("&é\"'(-è_çà", "1234567890"), ("§!", "68"), (".,؟", "/??")];

/// What the same key types on a US keyboard.
pub fn by_position(typed: char) -> char {
    let letters = LAYOUTS.into_iter().filter(|_| !typed.is_ascii()).map(|layout| (layout, LETTERS));
    let mut pairs = letters.chain(OTHERS).flat_map(|(theirs, ours)| theirs.chars().zip(ours.chars()));
    pairs.find(|&(theirs, _)| theirs == typed).map_or(typed, |(_, ours)| ours)
}
