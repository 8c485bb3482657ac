//! The camera and the painter.

use crate::support::naive::clump;
use crate::support::*;
use glidery::{Camera, Engine, Painter, Point, Rect, Theme, Universe};
use proptest::prelude::*;

const SIZE: [u32; 2] = [97, 64];

fn camera(cell_size: f64, pixel_ratio: f64) -> Camera {
    let mut camera = Camera::default();
    camera.resize(SIZE, pixel_ratio);
    camera.set_cell_size(cell_size);
    camera
}

/// For each pixel, its position and whether it is brighter than the grid.
fn lit(universe: &Universe, camera: &Camera) -> Vec<([f64; 2], bool)> {
    let theme = Theme::default();
    let positions = Rect::new(0, 0, SIZE[0].into(), SIZE[1].into()).points();
    let pixels = Painter::default().paint(universe, camera, &theme).to_vec();
    positions.zip(pixels).map(|(at, pixel)| ([at.x as f64, at.y as f64], pixel[0] > theme.grid[0])).collect()
}

proptest! {
    #![proptest_config(cases(240))]

    #[test]
    fn a_pixel_is_lit_exactly_when_a_cell_under_it_lives(
        clumps in prop::collection::vec(clump(), 1..5),
        engine in prop::sample::select(vec![Engine::Tiles, Engine::HashLife]),
        zoom in -8..=2i32,
        pan in [-30.0..30.0, -30.0..30.0],
    ) {
        let expected: Cells = clumps.into_iter().flatten().collect();
        let mut universe = pinned(under("B3/S23"), engine);
        set_all(&mut universe, &expected);
        let mut camera = camera(f64::from(zoom).exp2(), 1.0);
        camera.pan(pan);
        let side = 1 << (-zoom).max(0);
        for (pixel, lit) in lit(&universe, &camera) {
            let corner = camera.cell_at(pixel).unwrap();
            let under = Rect::new(corner.x, corner.y, side, side);
            prop_assert_eq!(lit, expected.keys().any(|&(x, y)| under.contains(Point::new(x, y))), "{:?}", pixel);
        }
    }

    #[test]
    fn zooming_in_keeps_the_cell_under_the_pointer(x in 0..97u8, y in 0..64u8, ratio in 1.0..3.0) {
        let (mut camera, pixel) = (camera(4.0, ratio), [f64::from(x), f64::from(y)]);
        // The view is rounded to whole pixels, so a pointer on a cell's border may end on either side.
        let [first, last] = [-1.0, 1.0].map(|off| camera.cell_at(pixel.map(|at| at + off)).unwrap());
        camera.zoom(1.0, pixel, || None);
        let after = camera.cell_at(pixel).unwrap();
        prop_assert!((first.x..=last.x).contains(&after.x) && (first.y..=last.y).contains(&after.y));
    }
}

#[test]
fn fit_shows_cells_however_far_apart() {
    let far = 1 << 51;
    let mut universe = under("B3/S23");
    set_all(&mut universe, &[((-far, far), 1), ((far, 0), 1)].into());
    let mut camera = camera(16.0, 1.0);
    camera.fit(&universe.bounds().unwrap(), [2.0; 4], 16.0);
    assert_eq!(lit(&universe, &camera).iter().filter(|(_, lit)| *lit).count(), 2);
}

#[test]
fn zoom_stops_at_64_pixels_a_cell() {
    let mut camera = camera(16.0, 1.5);
    camera.zoom(9.0, [0.0; 2], || None);
    assert_eq!(camera.cell_size(), 64.0);
}

#[test]
fn a_fill_takes_only_the_middle_of_a_wide_view() {
    assert_eq!(camera(1.0, 1.0).central_cells(4096).unwrap(), Rect::new(-48, -31, 97, 64));
    assert_eq!(camera(1.0 / 128.0, 1.0).central_cells(4096).unwrap(), Rect::new(-2048, -2048, 4096, 4096));
}

#[test]
fn both_engines_paint_a_repeating_pattern_alike_at_every_zoom() {
    let file = format!("{}!", format!("{}5$", "3o2bo10b".repeat(90)).repeat(300));
    let [tiles, tree] = [Engine::Tiles, Engine::HashLife].map(|engine| pinned(open(&file), engine));
    for zoom in -12..2 {
        let mut camera = camera(f64::from(zoom).exp2(), 1.0);
        camera.pan([-37.0, -21.0]);
        let paint = |universe| Painter::default().paint(universe, &camera, &Theme::default()).to_vec();
        assert!(paint(&tiles) == paint(&tree), "zoom {zoom}");
    }
}

#[test]
fn a_glider_is_drawn_cell_by_cell_2_to_the_200_generations_away() {
    let mut universe = open(GLIDER);
    universe.step(num_bigint::BigUint::from(1u8) << 200).unwrap();
    let mut camera = camera(1.0, 1.0);
    camera.fit(&universe.bounds().unwrap(), [0.0; 4], 2.0);
    assert_eq!(lit(&universe, &camera).iter().filter(|(_, lit)| *lit).count(), 5 * 4);
}
