//! Laying the tab out: the chart takes the rows it needs, and the scene gets the rest.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::timeline::{self, Timeline};
use super::{EscapeTab, OPENING, coach, panes, picture};
use crate::content::{Chapter, RoomLesson};
use crate::game::Escape;
use crate::game::view::{Happening, RoomView};
use crate::rules::escape::{Channel, Room, Row};
use crate::text::t;
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::clock::{ease_out, phase};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::scene::{Gesture, Scene};
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

const RING: f32 = 1.2;
const RATTLE: f32 = 0.5;
const GESTURE_MINUTES: u32 = 4;
const SIDE_COLUMNS: u16 = 17;
const PANE_ROWS: u16 = 9;
const FEWEST_PANE_ROWS: u16 = 6;
/// While the watch runs, the scene flickers and messages travel.
const FRAMES_A_SECOND: u32 = 20;

pub struct Places {
    pub chart: Rect,
    /// Where the codes leave room for nothing else, one row stands in for the panes.
    strip: Option<Rect>,
    scene: Rect,
    watch: Rect,
    padlock: Rect,
    phone: Rect,
}

impl Places {
    pub fn of(area: Rect, room: Room) -> Self {
        let is_grand = area.height >= 38;
        // The last three are the border and the verdict.
        let fixed = timeline::fixed_rows(room) + u16::from(!room.is_classic()) + 3;
        if room.codes().len() as u16 + fixed + FEWEST_PANE_ROWS > area.height {
            let [chart, strip] = area.layout(&Layout::vertical([Fill(1), Length(1)]));

            let none = Rect { height: 0, ..strip };
            return Self { chart, strip: Some(strip), scene: none, watch: none, padlock: none, phone: none };
        }
        let kept = if is_grand { PANE_ROWS + 18 } else { (area.height * 9 / 20).max(PANE_ROWS) };
        let spaced = timeline::lane_rows(room, area.height.saturating_sub(fixed + kept));
        let packed = (room.codes().len() as u16)
            .min(area.height.saturating_sub(fixed + FEWEST_PANE_ROWS + if is_grand { 12 } else { 0 }));
        let chart_rows = fixed + spaced.max(packed);
        if is_grand {
            let [scene, chart, panes] =
                area.layout(&Layout::vertical([Fill(1), Length(chart_rows), Length(PANE_ROWS)]));
            let [watch, phone, padlock] = panes.layout(&Layout::horizontal([Fill(1), Fill(3), Fill(1)]));
            return Self { chart, strip: None, scene, watch, padlock, phone };
        }
        let (chart, panes) = (area.top_rows(chart_rows), area.below(chart_rows));
        let (side, phone) = (panes.left_columns(SIDE_COLUMNS), panes.right_columns((area.width * 3 / 10).max(31)));
        let scene = panes.after(side.width).before(phone.width);
        let (watch, padlock) = (side.above(3), side.bottom_rows(3));
        Self { chart, strip: None, scene, watch, padlock, phone }
    }
}

pub fn draw(tab: &mut EscapeTab, c: &mut Canvas, area: Rect, view: &RoomView, cx: &Context) {
    let escape = view.escape;
    let places = Places::of(area, escape.room());
    let (ring, rattle) = (c.animation(tab.ringing, RING), c.animation(tab.rattling, RATTLE));
    let opening = c.animation(tab.ending_due, OPENING);
    if let Some(due) = tab.next_minute {
        c.wake_at(due);
        c.keep_moving(FRAMES_A_SECOND);
    }
    if tab.ending_due.is_some() && opening.is_none() && !tab.is_watched() {
        c.wake_at(c.clock.now);
    }
    if tab.next_minute.is_some() || ring.or(rattle).or(opening).is_some() {
        tab.seconds = c.clock.now.as_secs_f32();
    }
    let into_minute =
        tab.next_minute.map_or(0.0, |due| 1.0 - due.saturating_sub(c.clock.now).div_duration_f32(tab.minute_length));
    draw_chart(tab, c, &places, view, cx, into_minute.clamp(0.0, 0.99), ring.map(|time| time / RING));

    // A tale tells its story on a page of its own.
    if escape.solved_room().narration.is_none() && escape.is_blank() && tab.typing.is_none() && !tab.is_watched() {
        draw_story(c, &places, escape);
    }
    if let Some(strip) = places.strip {
        return panes::draw_strip(tab, c, strip, view);
    }
    let (room, now) = (escape.room(), escape.now());
    let flight = |row: Row| {
        let (flown, all) = (now.since(row.minute) as f32 + into_minute, room.service(Channel::Raven).reply_max as f32);
        (flown < all && escape.replies()[1].iter().all(|&reply| reply <= row.minute)).then_some(flown / all)
    };
    let is_out = escape.ending().is_some_and(|ending| ending.out.is_some());
    let is_fresh = escape.ending().is_none() && escape.replies()[0].last() == Some(&now);
    let told = escape.solved_room().narration.as_ref().map(|narration| picture::told_setting(narration, room));
    let setting = told.unwrap_or_else(|| picture::setting(escape.solved_room().source, room, c.text.content));
    let scene = Scene {
        elapsed: (escape.now().0 as f32 + into_minute) / escape.room().limit().0.max(1) as f32,
        seconds: tab.seconds,
        phone_glow: if is_fresh { ring.map_or(0.7, |time| 0.7 + 0.3 * (time * 25.0).cos()) } else { 0.0 },
        shudder: rattle.map_or(0.0, |time| 1.0 - time / RATTLE),
        gesture: gesture(view),
        jammed: !is_out && escape.now() < escape.padlock_free_at(),
        rules: room.rules().in_force(),
        is_frozen: now < room.thaw(),
        is_dark: room.dark(Channel::Phone).covers(now),
        raven: escape.as_played().on(Channel::Raven).last().and_then(flight),
        door: if is_out { opening.map_or(1.0, |time| ease_out(phase(time, 0.0, OPENING * 0.7))) } else { 0.0 },
        ..Scene::still(setting, c.theme.is_rich())
    };
    picture::draw(c, places.scene, &scene);
    panes::draw_watch(tab, c, places.watch, escape);
    panes::draw_phone(tab, c, places.phone, view, ring);
    panes::draw_padlock(tab, c, places.padlock, escape);
    for (pane, intent) in
        [(places.watch, Intent::Run), (places.phone, Intent::Phone), (places.padlock, Intent::Padlock)]
    {
        c.target(pane, intent);
    }
}

/// The witcher takes a piece of news in for a few minutes.
fn gesture(view: &RoomView) -> Option<Gesture> {
    let is_recent =
        |it: &&Happening| view.escape.ending().is_none() && view.escape.now().since(it.minute()) < GESTURE_MINUTES;
    view.log.iter().rev().take_while(is_recent).find_map(|happening| match happening {
        Happening::Silence(..) => Some(Gesture::Silence),
        Happening::Thawed(_) => Some(Gesture::Thaw),
        Happening::SignalBack(_) => Some(Gesture::Signal),
        Happening::JamOver(_) => Some(Gesture::Free),
        _ => None,
    })
}

/// Where the phone is too small for it, the story stands on the empty chart.
fn draw_story(c: &mut Canvas, places: &Places, escape: &Escape) {
    let (story, phone) = (c.text.story(escape.solved_room()), places.phone.inset(1, 1));
    if phone.is_empty() || wrap(&story, phone.width).len() > phone.height.into() {
        let rows = wrap(&story, 58).len() as u16 + 2;
        let words = places.chart.below(2).top_rows(rows).middle(60, rows);
        c.clear(words, Tone::Paper);
        c.paragraph_centred(words.inset(1, 1), &story, Tone::Magic);
    }
}

fn draw_chart(
    tab: &mut EscapeTab,
    c: &mut Canvas,
    places: &Places,
    view: &RoomView,
    cx: &Context,
    into_minute: f32,
    landing: Option<f32>,
) {
    let (text, escape, pane) = (c.text, view.escape, places.chart);
    let lesson = coach::learning(escape, cx).and_then(Chapter::room_lesson).filter(|_| !tab.is_watched());
    let with_jam = lesson != Some(RoomLesson::FirstSteps) || escape.timetable().tries().next().is_some();
    let inside = draw_pane(c, pane, escape, &text.room_title(escape.solved_room()), Tone::Border, with_jam);
    // Par comes in with the first room's ending, where it first decides a star.
    let par = escape
        .solved_room()
        .par
        .filter(|_| escape.solved_room().fewest_texts.is_none())
        .map(|n| t!(text, "par-badge", n = n))
        .or_else(|| text.par(escape.solved_room()));
    if escape.is_practice() && !tab.is_watched() {
        c.badge(pane, &t!(text, "practice"), Tone::Magic.bold());
    } else if let Some(par) = par.filter(|_| lesson != Some(RoomLesson::FirstSteps)) {
        c.badge(pane, &par, Tone::Accent);
    }
    let verdict = tab.verdict.as_ref().filter(|_| cx.profile().settings().show_verdict);
    let mut row = inside.bottom_rows(1).after(1);
    if let Some((tone, words)) = verdict.and_then(|it| it.sure_minute(escape, text)) {
        row = c.write_right(row.before(1), &words, tone).before(2);
    }
    let (tone, words) =
        verdict.map_or_else(|| (Tone::Disabled, t!(text, "live-hidden")), |it| it.line(escape, text, row.width));
    c.write(row, &words, if tone == Tone::Good || tone == Tone::Fire { tone.bold() } else { tone.into() });

    // Once one code fits, the rest of the timetable is dropped.
    let plan = if escape.deduced().is_some() { escape.as_played() } else { escape.timetable() };
    let is_inside = escape.ending().is_none();
    let timeline = Timeline {
        answers: escape.answers(),
        cursor: (!tab.is_watched() && (is_inside || tab.editor.minute < escape.now()))
            .then_some((tab.editor.minute, tab.editor.lane)),
        focus: if tab.editor.follows_watch { escape.now() } else { tab.editor.minute },
        right: escape.revealed(),
        struck: view.codes.iter().filter(|it| it.is_refused || it.is_pencilled).map(|it| it.code).collect(),
        confusions: verdict.filter(|_| escape.deduced().is_none()).map_or(&[], |it| &it.confusions),
        odds: tab.shows_odds(escape).then(|| tab.odds.chances()),
        draft: tab.draft(escape),
        shows_keys: tab.typing.as_ref().is_some_and(|typing| typing.is_choosing),
        is_live: is_inside,
        into_minute,
        seconds: tab.seconds,
        landing,
        ..Timeline::still(escape, &plan, escape.replies(), escape.now())
    };
    timeline.draw(c, inside.above(1), &mut tab.editor.scroll);
}

/// A chart's border, with the room's facts along its foot.
pub fn draw_frame(c: &mut Canvas, pane: Rect, escape: &Escape, title: &str, tone: Tone) -> Rect {
    draw_pane(c, pane, escape, title, tone, true)
}

fn draw_pane(c: &mut Canvas, pane: Rect, escape: &Escape, title: &str, tone: Tone, with_jam: bool) -> Rect {
    let (inside, it) = (c.panel(pane, title, tone), escape.room().numbers());
    let mut terms = c.text.room_terms(escape.room(), with_jam);
    if width(&terms) + 2 > inside.width {
        terms = t!(c.text, "terms-short", limit = it.limit, min = it.reply_min, max = it.reply_max, jam = it.jam + 1);
        terms.extend(it.messages.map(|n| format!(" · {}", t!(c.text, "facts-messages", n = n))));
    }
    c.write(pane.bottom_rows(1).inset(1, 0), &format!(" {terms} "), Tone::Faint);
    let rules = c.text.rule_facts(escape.room()).join(" · ");
    if rules.is_empty() {
        return inside;
    }
    c.write(inside.top_rows(1).after(1), &rules, Tone::Sand);
    inside.below(1)
}

/// For a page that is all chart but for some rows of words: the chart's pane, and the words'.
pub fn chart_over_words(area: Rect, room: Room) -> [Rect; 2] {
    let fixed = timeline::fixed_rows(room) + u16::from(!room.is_classic()) + 2;
    let words = (room.codes().len() as u16 + 3).min(area.height / 2).max(8);
    let words = words.min(area.height.saturating_sub(fixed + room.codes().len() as u16)).max(7);
    area.layout(&Layout::vertical([
        Length(fixed + timeline::lane_rows(room, area.height.saturating_sub(fixed + words))),
        Fill(1),
    ]))
}
