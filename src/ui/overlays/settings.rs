//! Language, theme, animation and mouse, and the way to the profiles.

use ratatui::layout::Rect;
use strum::{IntoStaticStr, VariantArray};

use super::Message;
use super::profiles::Profiles;
use crate::game::{Language, Pace, Profile, ProfileCommand, ThemeName};
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Menu, cycled};

#[derive(Default)]
pub struct SettingsMenu(Menu);

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Entry {
    Language,
    Theme,
    Animation,
    Mouse,
    Profile,
    StartOver,
}

impl Screen for SettingsMenu {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Settings
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        let chosen = self.0.chooses(intent, Entry::VARIANTS.len());
        if !chosen && !matches!(intent, Intent::Left | Intent::Right) {
            return;
        }
        let mut settings = cx.profile().settings();
        match Entry::VARIANTS[self.0.selected] {
            Entry::Language => {
                (settings.language, cx.setup.language) =
                    (Some(cycled(Language::VARIANTS, cx.text().language, intent)), None)
            }
            Entry::Theme => (settings.theme, cx.setup.theme) = (cycled(ThemeName::VARIANTS, cx.theme(), intent), None),
            Entry::Animation => (settings.pace, cx.setup.pace) = (cycled(Pace::VARIANTS, cx.pace(), intent), None),
            Entry::Mouse => settings.mouse = !settings.mouse,
            Entry::Profile => return cx.open(Profiles::new(cx)),
            Entry::StartOver => {
                return cx.open(Message::confirm(
                    t!(cx.text(), "confirm-start-over", name = cx.setup.name.as_str()),
                    start_over,
                ));
            }
        }
        cx.run(ProfileCommand::Configure(settings));
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let text = c.text;
        let inside =
            c.window(area, (56, Entry::VARIANTS.len() as u16 * 2 + 3), &t!(text, "title-settings"), Tone::Accent);
        self.0.draw(c, inside.inset(0, 1), Entry::VARIANTS.len(), |c, row, index| {
            let entry = Entry::VARIANTS[index];
            let choice = |words: String| format!("‹ {words} ›");
            let value = match entry {
                Entry::Language => choice(t!(text, "language-name")),
                Entry::Theme => choice(text.of("theme", cx.theme())),
                Entry::Animation => choice(text.of("pace", cx.pace())),
                Entry::Mouse => choice(text.of("switch", if cx.profile().settings().mouse { "on" } else { "off" })),
                Entry::Profile => cx.setup.name.as_str().to_owned(),
                Entry::StartOver => String::new(),
            };
            let rest = c.write(row, &text.of("setting", entry), Tone::Text);
            c.write_right(rest, &value, Tone::Info);
        });
    }
}

fn start_over(cx: &mut Context) {
    cx.run(ProfileCommand::StartOver { seed: cx.setup.seed.unwrap_or(cx.profile().spare_seed()).0 });
    cx.close_all();
}
