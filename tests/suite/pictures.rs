//! Everything has a picture of its own, drawn in the palette.

use griffinlock::internal::parts::{Gesture, Ink, Pixels, Pose, Prop, Scene, Setting, Size};
use griffinlock::internal::{Content, EditionNumber, Sprite};
use griffinlock::rules::duel::Loadout;
use griffinlock::rules::packs::ItemId;
use itertools::{Itertools, iproduct};
use ratatui::layout::Rect;
use strum::VariantArray;

fn outline(sprite: &Sprite) -> Vec<bool> {
    iproduct!(0..sprite.height(), 0..sprite.width()).map(|(y, x)| sprite.letter(x.into(), y.into()).is_some()).collect()
}

#[test]
fn everything_has_a_sprite_of_its_own() {
    let content = Content::built_in();
    let edition = content.edition(content.newest_edition()).unwrap();
    let groups: [Vec<&Sprite>; 6] = [
        ItemId::all().map(Sprite::item).collect(),
        content.monsters().map(|it| Sprite::species(it.id(), content)).chain([Sprite::stranger()]).collect(),
        Prop::VARIANTS.iter().map(|&prop| Sprite::prop(prop)).collect(),
        iproduct!(&edition.charms, [Size::Small, Size::Large])
            .map(|(charm, size)| Sprite::charm(charm.id, size, content))
            .collect(),
        edition.events().map(|it| Sprite::vignette(it.as_str(), content)).collect(),
        edition.traits().map(|mark| Sprite::badge(mark, content)).collect(),
    ];
    assert!(groups.iter().all(|sprites| sprites.iter().map(|sprite| &sprite.rows).all_unique()));
}

#[test]
fn any_two_icons_differ_in_outline() {
    for ((one, other), columns) in iproduct!(ItemId::all().tuple_combinations::<(_, _)>(), [5, 7]) {
        let [a, b] = [one, other].map(|item| outline(Sprite::item_within(item, columns, 4)));
        assert!(a.iter().zip(b).filter(|(a, b)| *a != b).count() >= 4, "{one} {other}");
    }
}

#[test]
fn every_item_and_every_trait_changes_the_figure() {
    for &pose in Pose::VARIANTS {
        let loadouts = ItemId::all().map(|item| Loadout::default().with(item)).chain([Loadout::default()]);
        assert!(loadouts.map(|gear| Sprite::witcher(pose, gear, None).rows).all_unique(), "{pose:?}");
    }
    let content = Content::built_in();
    for monster in content.monsters() {
        let marks = content.edition(EditionNumber::FIRST).unwrap().traits().map(Some).chain([None]);
        assert!(
            marks.map(|mark| Sprite::marked(Sprite::species(monster.id(), content), mark, content).rows).all_unique(),
            "{monster}"
        );
    }
}

/// A sheet is cut into sprites at each `[`, so one in a comment would cut a sprite short.
#[test]
fn a_sheet_has_brackets_only_around_names() {
    for (path, sheet) in crate::support::sources("assets/art", "txt") {
        let stray = sheet.lines().find(|line| line.rfind('[').is_some_and(|at| at > 0 || !line.ends_with(']')));
        assert_eq!(stray, None, "{}", path.display());
    }
}

#[test]
fn a_missing_sprite_is_drawn_as_nothing() {
    assert!(outline(Sprite::scenery("no such thing")).iter().all(|&is_drawn| !is_drawn));
}

#[test]
fn every_school_has_a_look_of_its_own() {
    let edition = Content::built_in().edition(EditionNumber(2)).unwrap();
    for &pose in Pose::VARIANTS {
        assert!(edition.schools().map(|it| Sprite::witcher(pose, Loadout::default(), Some(it)).rows).all_unique());
    }
}

fn rooms(rich: bool) -> Vec<Scene> {
    let settings = Content::built_in().chapters().map(|it| Setting::of_room(it.room_id().as_str()).unwrap());
    settings.map(|setting| Scene::still(setting, rich)).collect()
}

fn picture(scene: Scene, (columns, rows): (u16, u16)) -> Vec<Option<Ink>> {
    let mut pixels = Pixels::new(Rect::new(0, 0, columns, rows));
    scene.paint(&mut pixels);
    let (width, height) = pixels.size();
    (0..width * height).map(|at| pixels.get(at % width, at / width)).collect()
}

#[test]
fn every_room_has_a_picture_of_its_own_that_shows_what_happens() {
    for size in [(26, 6), (32, 10), (98, 7), (158, 20)] {
        for rich in [false, true] {
            let mut seen = Vec::new();
            for still in rooms(rich) {
                for scene in [
                    still,
                    Scene { elapsed: 0.5, ..still },
                    Scene { elapsed: 1.0, ..still },
                    Scene { phone_glow: 1.0, ..still },
                    Scene { shudder: 1.0, ..still },
                    Scene { jammed: true, ..still },
                    Scene { gesture: Some(Gesture::Silence), ..still },
                    Scene { gesture: Some(Gesture::Thaw), ..still },
                    Scene { gesture: Some(Gesture::Signal), ..still },
                    Scene { gesture: Some(Gesture::Free), ..still },
                    Scene { door: 1.0, ..still },
                ] {
                    let picture = picture(scene, size);
                    assert!(!seen.contains(&picture), "{scene:?} at {size:?}");
                    assert_eq!(picture.contains(&None), !rich);
                    seen.push(picture);
                }
            }
        }
    }
}

#[test]
fn any_setting_paints_at_any_size() {
    let mixed = (0..12).map(|seed| Scene::still(Setting::mixed(seed), true));
    for still in rooms(false).into_iter().chain(mixed) {
        for size in [(0, 0), (0, 9), (40, 0), (1, 1), (7, 30), (33, 9), (65, 15), (300, 2), (200, 28)] {
            picture(still, size);
            picture(Scene { elapsed: 1.5, seconds: 1e6, door: 0.5, ..still }, size);
        }
    }
}
