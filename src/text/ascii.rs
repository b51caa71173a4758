//! Plain stand-ins for the game's symbols.

const STAND_INS: [(&str, char); 21] = [
    ("─━–—−╌", '-'),
    ("│┃▏", '|'),
    ("╭╮╰╯┏┓┗┛╔╗╚╝✦┼┬┴", '+'),
    ("█▉▊▋▌▓▇▆▅", '#'),
    ("▒═▄", '='),
    ("░·…┊▎▍▁▂▃", '.'),
    ("◆★•❄", '*'),
    ("☆○◇", 'o'),
    ("●♥", '@'),
    ("☾", '('),
    ("☎", 'T'),
    ("→›▶»", '>'),
    ("←‹«", '<'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("×✗", 'x'),
    ("✓", '+'),
    ("║", 'H'),
    ("▀", '"'),
    ("■", '#'),
    ("╱", '/'),
];

pub fn ascii_stand_in(symbol: char) -> Option<char> {
    STAND_INS.iter().find(|(symbols, _)| symbols.contains(symbol)).map(|&(_, plain)| plain)
}
