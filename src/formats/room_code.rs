//! A room as one short word. It spells out the room itself, so it never changes
//! its meaning: the codes, the limit, the reply window and the jam, then each further rule, and last a check.

use itertools::Itertools;

use crate::rules::escape::{Room, RoomNumbers, RoomRules, Service};

const PREFIX: &str = "gl-";
const LONGEST: usize = 200;

/// It starts as a code does, but is cut short or mistyped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BadRoomCode;

pub fn write(room: Room) -> String {
    let body = spell(room);
    format!("{PREFIX}{body}-{}", check(&body))
}

/// The room's own part of a code. A puzzle's code holds one too.
pub(crate) fn spell(room: Room) -> String {
    let (it, rules) = (room.numbers(), room.rules());
    let tagged = |tag: char, numbers: &[u32]| format!("{tag}{}", numbers.iter().join("x"));
    let raven = |it: Service| [it.reply_min, it.reply_max].into_iter().chain(it.messages).collect_vec();
    let options = [
        it.messages.map(|messages| tagged('m', &[messages])),
        (rules.group > 1).then(|| tagged('g', &[rules.group])),
        (rules.right > 1).then(|| tagged('p', &[rules.right])),
        rules.raven.map(|it| tagged('r', &raven(it))),
        rules.warm.then(|| tagged('w', &[])),
        (rules.frozen > 0).then(|| tagged('f', &[rules.frozen])),
    ];
    let dark = rules.dark.spans().map(|span| tagged('d', &[span.start().0, span.end().0]));
    let numbers = [it.codes, it.limit, it.reply_min, it.reply_max, it.jam].map(|number| number.to_string());
    numbers.into_iter().chain(options.into_iter().flatten()).chain(dark).join("-")
}

/// The first code in what was typed or pasted, if there is one.
pub fn find(text: &str) -> Option<Result<Room, BadRoomCode>> {
    let text = super::typed::plain(text);
    let mut words = text.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_ascii_alphanumeric()));
    let code = words.find(|word| word.starts_with(PREFIX) && !word.contains(['.', '/', '\\']))?;
    Some(parse(code).filter(|&room| write(room) == code).ok_or(BadRoomCode))
}

fn parse(code: &str) -> Option<Room> {
    let (body, _) = code.strip_prefix(PREFIX).filter(|_| code.len() <= LONGEST)?.rsplit_once('-')?;
    read_spelt(body)
}

pub(crate) fn read_spelt(body: &str) -> Option<Room> {
    let mut parts = body.split('-');
    let (codes, limit, reply_min, reply_max, jam) =
        parts.by_ref().take(5).filter_map(|it| it.parse().ok()).collect_tuple()?;
    let mut numbers = RoomNumbers { codes, limit, reply_min, reply_max, jam, messages: None };
    let (mut rules, mut dark) = (RoomRules::CLASSIC, Vec::new());
    for part in parts {
        let (tag, rest) = part.split_at_checked(1)?;
        let values: Vec<u16> = rest.split_terminator('x').map(|it| it.parse::<u16>().ok()).collect::<Option<_>>()?;
        match (tag, &values[..]) {
            ("m", &[messages]) => numbers.messages = Some(messages.into()),
            ("g", &[group]) => rules.group = group.into(),
            ("p", &[right]) => rules.right = right.into(),
            ("r", &[min, max, ref flights @ ..]) => {
                let messages = flights.first().map(|&it| it.into());
                rules.raven = Some(Service { reply_min: min.into(), reply_max: max.into(), messages });
            }
            ("w", []) => rules.warm = true,
            ("f", &[frozen]) => rules.frozen = frozen.into(),
            ("d", &[from, to]) => dark.push([from, to]),
            _ => return None,
        }
    }
    rules.dark = dark.try_into().ok()?;
    Room::new(numbers).ok()?.with_rules(rules).ok()
}

/// Two letters, which any one wrong character changes.
pub fn check(body: &str) -> String {
    const PRIME: u32 = 673;
    let sum = body.bytes().fold(0, |sum, byte| (sum * 131 + u32::from(byte)) % PRIME);
    [sum / 26, sum % 26].map(|letter| char::from(b'a' + letter as u8)).into_iter().collect()
}
