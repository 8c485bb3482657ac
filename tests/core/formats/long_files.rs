//! Long files report their progress, take time in proportion to their length, and keep within memory.

use super::{WRITTEN, gzip};
use crate::support::*;
use glidery::{Code, Format, Overrides, Rect};
use std::time::Instant;

const MEBIBYTE: usize = 1 << 20;

fn reports(file: &[u8]) -> Vec<f32> {
    let mut parts = Vec::new();
    capped(1024).open_reporting(file, Overrides::default(), &mut |part| parts.push(part)).unwrap();
    parts
}

#[test]
fn every_format_reports_rising_progress_for_each_mebibyte() {
    let mut files = Vec::new();
    for format in WRITTEN {
        let side = if format == Format::Life106 { 1200 } else { 2600 };
        let mut soup = under("B3/S23");
        soup.randomize(Rect::new(0, 0, side, side), 0.4).unwrap();
        files.push(soup.save(format).unwrap());
    }
    files.push(format!("x = 0, y = 0\n{}!", "bo2b3o$".repeat(MEBIBYTE / 2)));
    files.push(format!("#MCell 4.20\n{}", "#L .A2.3A$\n".repeat(MEBIBYTE / 3)));
    for file in files {
        for parts in [reports(file.as_bytes()), reports(&gzip(file.as_bytes()))] {
            assert!(
                parts.len() + 1 >= file.len() / MEBIBYTE && parts.len() >= 2,
                "{}: {parts:?}",
                &file[..20]
            );
            assert!(parts.is_sorted() && parts[0] > 0.0, "{}: {parts:?}", &file[..20]);
            assert!((0.6..=1.0).contains(parts.last().unwrap()), "{}: {parts:?}", &file[..20]);
        }
    }
}

#[test]
fn no_repetition_takes_time_out_of_proportion() {
    const BYTES: usize = MEBIBYTE / 2;
    let starts = [
        "",
        "#C ",
        "x = 1, y = 1, rule = ",
        "x = 1, y = 1\n",
        "!\n",
        "#Life 1.05\n",
        "#Life 1.06\n",
        "[M2]\n",
        "#MCell\n#L ",
        "xp2_",
    ];
    let units = [
        "\n", " ", "=", "x=1", "x=1,y=1 ", "[code]", "[/code]a", "[", "`", "> ", "0", "$", "b\n", ".",
        "O\n\n", "#\n", "a ", "#P 0 0\n", "z", "/",
    ];
    for (start, unit) in starts.iter().flat_map(|start| units.map(|unit| (start, unit))) {
        let file = [start, &*unit.repeat(BYTES / unit.len()), &*" ".repeat(BYTES)].concat();
        let began = Instant::now();
        try_open(file).ok();
        // Each takes milliseconds. Going over the text again for each unit would take minutes.
        assert!(began.elapsed().as_secs() < 10, "{start:?} and many of {unit:?}");
    }
}

#[test]
fn comments_are_kept_up_to_a_limit_and_the_seed_beyond_it() {
    for comments in ["#C\n".repeat(MEBIBYTE), format!("#C {}\n", "word ".repeat(MEBIBYTE))] {
        let universe = open(format!("{comments}#C Glidery seed=77\nx = 1, y = 1, rule = B3(0.5)/S23\no!"));
        let kept: usize = universe.about().comments.iter().map(|line| line.len() + size_of::<String>()).sum();
        assert!((MEBIBYTE..3 * MEBIBYTE).contains(&kept), "{kept}");
        assert_eq!(universe.seed(), 77);
    }
}

#[test]
fn cells_past_the_memory_cap_are_refused_in_every_format() {
    let scattered = |line: fn(usize) -> String| (0..5000).map(|n| line(n * 64)).collect::<String>();
    for file in [
        "x = 1, y = 1\n4000000000000o!".into(),
        "#MCell 4.20\n#L 4000000000000A".into(),
        format!("!\n{}", scattered(|_| format!("{}O", ".".repeat(63)))),
        format!("#Life 1.05\n{}", scattered(|x| format!("#P {x} 0\n*\n"))),
        format!("#Life 1.06\n{}", scattered(|x| format!("{x} 0\n"))),
        format!("xp2_{}", scattered(|_| "1yz".into())),
    ] {
        assert_eq!(capped(1).open(file.as_bytes(), Overrides::default()).unwrap_err().code, Code::Memory);
    }
}
