//! Reading a typed line.

use strum::VariantArray;

use super::{Misread, ParsedLine, Verb, answers};
use crate::content::Rank;
use crate::formats::{nearest, room_code, typed};
use crate::game::hunt::STEPS;
use crate::game::{
    Attempt, CampaignCommand, Command, Escape, FightCommand, Front, GearCommand, HuntCommand, Mode, Opponent, Profile,
    ProfileCommand, Puzzle, PuzzleCommand, Refusal, RetryCommand, RoomChoice, RoomCommand, Scene, Series, Tab,
};
use crate::rules::duel::{Action, Loadout};
use crate::rules::escape::{Channel, Code, Codes, Minute, Row, RowFault};
use crate::rules::packs::{ItemId, ItemType, Pack};

/// What a line means to this player. `name` gives an item's name in their language.
pub fn read(line: &str, profile: &Profile, name: impl Fn(ItemId) -> String) -> Result<ParsedLine, Misread> {
    let lower = typed::plain(line);
    let words = split(&lower);
    let Some((&first, rest)) = words.split_first() else { return Ok(ParsedLine::See(Verb::Look)) };
    if let Some(command) = plain(&words) {
        return in_sight(command, profile).map(ParsedLine::Do);
    }
    let verbs = Verb::VARIANTS.iter().map(|&verb| verb.into()).chain(Action::ALL.iter().map(|&action| action.into()));
    if let (Some(&action), []) = (Action::ALL.iter().find(|action| action.key().to_string() == first), rest) {
        return in_sight(Command::Fight(FightCommand::Act(action)), profile).map(ParsedLine::Do);
    }
    // Among words that are all alike in being unlike it, the last is named.
    let verb: Verb = first.parse().map_err(|_| unknown(first, verbs.chain([Verb::Help.into()])))?;
    let code = |word: &str| typed_code(word, profile).ok_or(Misread::Usage(verb))?;
    let codes =
        |word: &str| Codes::of(word.split('+').map(code).collect::<Result<Vec<_>, _>>()?).ok_or(Misread::Usage(verb));
    let item = || typed_item(&rest.join(" "), &name);
    let pack = || typed_pack(rest).ok_or(Misread::Usage(verb));
    let (content, shelf) = (profile.content(), profile.collection().shelf());
    let scheduled = profile.escape().map_or(&[][..], |escape| escape.scheduled());
    let is_in_a_room = matches!(profile.scene(), Scene::Room | Scene::RoomOver);
    let command = match (verb, rest) {
        (Verb::Send, [word]) => Command::Room(RoomCommand::Send(Channel::Phone, codes(word)?)),
        (Verb::Raven, [word]) => Command::Room(RoomCommand::Send(Channel::Raven, codes(word)?)),
        (Verb::Open | Verb::Unpack, ["all" | "packs"]) => Command::Campaign(CampaignCommand::OpenPacks(shelf)),
        (Verb::Open, ["pack"]) | (Verb::Unpack, []) => {
            Command::Campaign(CampaignCommand::OpenPacks(shelf.iter().take(1).map(|&(pack, _)| (pack, 1)).collect()))
        }
        (Verb::Open | Verb::Try, [word]) => Command::Room(RoomCommand::Open(codes(word)?)),
        (Verb::Pencil, [word]) => Command::Room(RoomCommand::Pencil(code(word)?)),
        (Verb::Send | Verb::Raven | Verb::Try, [word, "at", minute]) => {
            let action = first.parse().map_err(|_| Misread::Usage(verb))?;
            let row =
                Row { minute: Minute(minute.parse().map_err(|_| Misread::Usage(verb))?), action, code: codes(word)? };
            Command::Room(RoomCommand::Schedule([scheduled, &[row]].concat()))
        }
        (Verb::Unplan, [word]) => {
            let code = code(word)?;
            Command::Room(RoomCommand::Schedule(scheduled.iter().copied().filter(|row| !row.code.has(code)).collect()))
        }
        (Verb::Retry, []) if is_in_a_room => Command::Retry(RetryCommand::Room),
        (Verb::Retry, []) => Command::Retry(RetryCommand::Fight),
        (Verb::Practise, [step]) if profile.scene() == Scene::HuntOver => {
            return index(step).map(ParsedLine::PractiseHunt).ok_or(Misread::Usage(verb));
        }
        (Verb::Practise, [minute]) if is_in_a_room => {
            RetryCommand::FromMinute(Minute(minute.parse().map_err(|_| Misread::Usage(verb))?)).into()
        }
        (Verb::Odds, []) if is_in_a_room => RoomCommand::ShowOdds.into(),
        (Verb::Open, []) if let Some(codes) = profile.escape().and_then(Escape::left_standing) => {
            RoomCommand::Open(codes).into()
        }
        (Verb::Practise, [turn]) => {
            let first = profile.duel().map_or(1, |duel| duel.turn_number(0));
            let turn = turn.parse::<usize>().ok().and_then(|it| it.checked_sub(first));
            RetryCommand::FromTurn(turn.ok_or(Misread::Usage(verb))?).into()
        }
        (Verb::Room, ["daily"]) => return Ok(ParsedLine::DailyRoom),
        (Verb::Room, ["level", level]) => {
            let difficulty = level.parse::<u32>().ok().and_then(|it| it.try_into().ok()).ok_or(Misread::Usage(verb))?;
            CampaignCommand::EnterRoom(RoomChoice::Generated { difficulty, seed: profile.spare_seed().0 }).into()
        }
        (Verb::Room, [word]) if let Some(room) = room_code::find(word) => Command::Campaign(
            CampaignCommand::EnterRoom(RoomChoice::Custom(room.map_err(|_| Misread::Refused(Refusal::BadRoomCode))?)),
        ),
        (Verb::Puzzle, []) => ProfileCommand::StartPuzzles(Series::Rated).into(),
        (Verb::Puzzle, ["streak"]) => ProfileCommand::StartPuzzles(Series::Streak).into(),
        (Verb::Puzzle, ["blunders"]) => ProfileCommand::StartPuzzles(Series::Blunders).into(),
        (Verb::Puzzle, ["daily"]) => return Ok(ParsedLine::DailyPuzzles),
        (Verb::Puzzle, _) if let Some(found) = Puzzle::find(line) => {
            ProfileCommand::OpenPuzzle(Box::new(found.map_err(|_| Misread::Refused(Refusal::BadPuzzleCode))?)).into()
        }
        (Verb::Answer, _) => match profile.front() {
            Front::Puzzle(Attempt { puzzle, .. }) => {
                answers::read(rest, puzzle, &name).ok_or(Misread::Refused(Refusal::NotAnAnswer(puzzle.kind())))?
            }
            _ => return Err(Misread::Refused(Refusal::NotNow)),
        },
        (Verb::Skip, []) => PuzzleCommand::GiveUp.into(),
        (Verb::Tale, []) => Command::Profile(ProfileCommand::Switch(Mode::Tale)),
        (Verb::Tale, [number]) => Command::EnterChapter(index(number).ok_or(Misread::Usage(verb))?),
        (Verb::Room, [word]) => {
            let ids = content.room_ids().collect::<Vec<_>>();
            let by_number = index(word).and_then(|index| ids.get(index));
            let found = by_number.or(ids.iter().find(|id| id.as_str() == *word));
            let id = found.ok_or_else(|| unknown(word, ids.iter().map(|id| id.as_str())))?;
            CampaignCommand::EnterRoom(RoomChoice::Listed(*id)).into()
        }
        (Verb::Room, []) => Command::Profile(ProfileCommand::Show(Tab::Escape)),
        (Verb::Fight, []) => Command::Profile(ProfileCommand::Show(Tab::Duel)),
        (Verb::Fight, [word]) => {
            let ids = content.monsters().map(|it| it.id()).collect::<Vec<_>>();
            let monster = content.species(word).ok_or_else(|| unknown(word, ids.iter().map(|id| id.as_str())))?.id();
            Command::Campaign(CampaignCommand::StartFight(Opponent::Listed(monster)))
        }
        (Verb::Wear, ["best"]) => return Ok(ParsedLine::WearBest),
        (Verb::Wear, [_, ..]) => Command::Gear(GearCommand::Wear(profile.chosen_gear().with(item()?))),
        (Verb::Remove, [word, ..]) => {
            let slot = ItemType::ALL.into_iter().find(|slot| slot.to_string() == *word);
            let slot = slot.map_or_else(|| item().map(ItemId::item_type), Ok)?;
            GearCommand::Wear(profile.chosen_gear().without(slot)).into()
        }
        (Verb::Sell, ["spares" | "all"]) => Command::Campaign(CampaignCommand::SellAllSpares),
        (Verb::Sell, [_, ..]) => Command::Campaign(CampaignCommand::Sell(item()?)),
        (Verb::Buy, _) => Command::Campaign(CampaignCommand::Buy(pack()?)),
        (Verb::Forge, [_, ..]) => CampaignCommand::Forge(item()?).into(),
        (Verb::Unpack, _) => CampaignCommand::OpenPacks(vec![(pack()?, 1)]).into(),
        (Verb::Bag, [number]) => Command::Hunt(HuntCommand::Bag(index(number).ok_or(Misread::Usage(verb))?)),
        (Verb::Go, ["on"]) => Command::GoOn,
        // A seed keeps its letter case.
        (Verb::Hunt, _) => {
            return Ok(ParsedLine::Hunt(
                line.trim().split_once(char::is_whitespace).map(|(_, seed)| seed.trim().to_owned()),
            ));
        }
        (Verb::Collection, _) => return Ok(ParsedLine::Browse(rest.join(" "))),
        (Verb::Plan | Verb::Time | Verb::Hp | Verb::Codes | Verb::School | Verb::Settings, []) => {
            return Ok(ParsedLine::See(verb));
        }
        (Verb::Help, [word]) if word.parse::<Action>().is_ok() => return Ok(ParsedLine::Explain(Verb::Sum)),
        (Verb::Help, [word]) => {
            let known = Verb::VARIANTS.iter().map(|&verb| verb.into());
            return Ok(ParsedLine::Explain(word.parse().map_err(|_| unknown(word, known))?));
        }
        (Verb::Sum, []) => return Ok(ParsedLine::Sum(None)),
        (Verb::Sum, [word]) => return Ok(ParsedLine::Sum(Some(word.parse().map_err(|_| Misread::Usage(verb))?))),
        (Verb::Map, [step]) => {
            let step = step.parse().ok().filter(|step| (1..=STEPS + 1).contains(step)).ok_or(Misread::Usage(verb))?;
            return Ok(ParsedLine::LookAhead(step - 1));
        }
        (Verb::School, [word]) => {
            let schools = content.newest().schools().collect::<Vec<_>>();
            let found = schools.iter().find(|id| id.as_str() == *word);
            return Ok(ParsedLine::School(*found.ok_or_else(|| unknown(word, schools.iter().map(|id| id.as_str())))?));
        }
        (Verb::Rank, [number]) => {
            return Ok(ParsedLine::Rank(number.parse().ok().and_then(Rank::new).ok_or(Misread::Usage(verb))?));
        }
        (Verb::Settings, [name, value]) => Command::Profile(ProfileCommand::Configure(
            profile.settings().with(name, value).ok_or(Misread::Usage(verb))?,
        )),
        (Verb::Abandon, []) => Command::Profile(ProfileCommand::AbandonHunt),
        (Verb::Campaign, []) => Command::Profile(ProfileCommand::Switch(Mode::Campaign)),
        (
            Verb::Verdict
            | Verb::Moves
            | Verb::Odds
            | Verb::Review
            | Verb::Journal
            | Verb::Inventory
            | Verb::Shop
            | Verb::Forge
            | Verb::Map
            | Verb::Look
            | Verb::Help
            | Verb::Quit,
            [],
        ) => return Ok(ParsedLine::See(verb)),
        _ => return Err(Misread::Usage(verb)),
    };
    in_sight(command, profile).map(ParsedLine::Do)
}

/// A command that means the same to any player. A hunt is made of these alone.
pub fn read_plain(line: &str) -> Option<Command> {
    plain(&split(line))
}

fn split(line: &str) -> Vec<&str> {
    line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty() && *word != "code").collect()
}

fn plain(words: &[&str]) -> Option<Command> {
    let (first, rest) = words.split_first()?;
    if let (Ok(action), []) = (first.parse(), rest) {
        return Some(Command::Fight(FightCommand::Act(action)));
    }
    Some(match (first.parse().ok()?, rest) {
        (Verb::Send, [word]) => Command::Room(RoomCommand::Send(Channel::Phone, plain_codes(word)?)),
        (Verb::Raven, [word]) => Command::Room(RoomCommand::Send(Channel::Raven, plain_codes(word)?)),
        (Verb::Open, [word]) => Command::Room(RoomCommand::Open(plain_codes(word)?)),
        (Verb::Wait, []) => Command::Room(RoomCommand::WaitForEvent),
        (Verb::Wait, [minutes]) => {
            Command::Room(RoomCommand::Wait(minutes.parse().ok().filter(|&minutes| minutes > 0)?))
        }
        (Verb::Plan, ["none"]) => Command::Room(RoomCommand::Schedule(Vec::new())),
        (Verb::Plan, [_, ..]) => Command::Room(RoomCommand::Schedule(plain_rows(rest)?)),
        (Verb::Gear, ["none"]) => Command::Gear(GearCommand::Wear(Loadout::default())),
        (Verb::Gear, [_, ..]) => Command::Gear(GearCommand::Wear(
            Loadout::new(rest.iter().map(|id| ItemId::find(id)).collect::<Option<Vec<_>>>()?).ok()?,
        )),
        (Verb::Go, [lane]) => Command::Hunt(HuntCommand::Go(lane.parse::<usize>().ok()?.try_into().ok()?)),
        (Verb::Drink, [potion]) => Command::Hunt(HuntCommand::Drink(potion.parse().ok()?)),
        (Verb::Take, [number]) => Command::Hunt(HuntCommand::Take(index(number)?)),
        (Verb::Turn, []) => Command::Fight(FightCommand::AutoTurn),
        (Verb::Leave, []) => Command::Hunt(HuntCommand::Leave),
        (Verb::Next, []) => Command::GoOn,
        (Verb::Hint, []) => Command::TakeAdvice,
        _ => return None,
    })
}

/// Reads codes by their numbers alone, such as `1+3`.
pub(super) fn plain_codes(word: &str) -> Option<Codes> {
    Codes::of(word.split('+').map(|it| Code::new(it.parse().ok()?)).collect::<Option<Vec<_>>>()?)
}

/// Reads rows such as `send 1 at 0 try 2 at 5`.
pub(super) fn plain_rows(words: &[&str]) -> Option<Vec<Row>> {
    let row = |words: &[&str]| {
        let [step, codes, "at", minute] = words else { return None };
        Some(Row { minute: Minute(minute.parse().ok()?), action: step.parse().ok()?, code: plain_codes(codes)? })
    };
    words.chunks(4).map(row).collect()
}

/// A player counts from 1, and the game from 0.
fn index(word: &str) -> Option<usize> {
    word.parse::<usize>().ok()?.checked_sub(1)
}

/// A room's and a fight's commands need it in front, where their effect is told.
fn in_sight(command: Command, profile: &Profile) -> Result<Command, Misread> {
    let scenes = match command {
        // A puzzle says itself what it takes for an answer.
        _ if profile.mode() == Mode::Puzzle => return Ok(command),
        Command::Room(_) => [Scene::Room, Scene::RoomOver],
        Command::Retry(RetryCommand::Fight) if !profile.allowed().retries => return Ok(command),
        Command::Fight(_) | Command::Retry(RetryCommand::Fight | RetryCommand::FromTurn(_)) => {
            [Scene::Fight, Scene::FightOver]
        }
        _ => return Ok(command),
    };
    if scenes.contains(&profile.scene()) { Ok(command) } else { Err(Misread::Refused(Refusal::NotNow)) }
}

/// Finds a code by its number or its four digits. It is `None` if the word is no number at all.
fn typed_code(word: &str, profile: &Profile) -> Option<Result<Code, Misread>> {
    let number = word.parse::<u32>().ok()?;
    let Some(escape) = profile.escape() else { return Some(Err(Misread::Refused(Refusal::NotNow))) };
    let found = escape.room().codes().find(|&code| code.number() == number || escape.label(code).to_string() == word);
    let fault = RowFault::UnknownCode { code: number, codes: escape.room().numbers().codes };
    Some(found.ok_or(Misread::Refused(Refusal::Row(fault))))
}

fn typed_item(words: &str, name: impl Fn(ItemId) -> String) -> Result<ItemId, Misread> {
    let wanted = typed::name(words);
    let is_named =
        |&item: &ItemId| [&name(item), &item.item().name, &item.item().id].iter().any(|it| typed::name(it) == wanted);
    ItemId::all().find(is_named).ok_or_else(|| unknown(words, ItemId::all().map(|item| item.item().id.as_str())))
}

fn typed_pack(words: &[&str]) -> Option<Pack> {
    let ([kind, rarity] | [kind, rarity, "pack"]) = words else { return None };
    Some(Pack { kind: kind.parse().ok()?, rarity: rarity.parse().ok()? })
}

fn unknown<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Misread {
    Misread::Unknown { word: word.to_owned(), nearest: nearest(word, known).unwrap_or_default().to_owned() }
}
