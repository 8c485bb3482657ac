//! Reading plaintext and Life 1.05 and 1.06.

use super::assert_refused;
use crate::support::*;
use glidery::{About, Code, Overrides};

#[test]
fn name_author_and_comments_are_kept() {
    let about = About { name: "Bar".into(), author: "Ann".into(), comments: vec!["It blinks.".into()] };
    for file in [
        "!Name: Bar\n!Author: Ann\n!It blinks.\nOOO\n",
        "#Life 1.05\n#D Name: Bar\n#D Author: Ann\n#D It blinks.\n#N\n#P 0 0\n***\n",
        "#Life 1.06\n#N Bar\n#O Ann\n#D It blinks.\n0 0\n1 0\n2 0\n",
    ] {
        let mut universe = open(file);
        assert_eq!((universe.about().clone(), cells(&mut universe)), (about.clone(), picture((0, 0), "ooo")));
    }
}

#[test]
fn an_empty_line_is_a_row_in_plaintext_and_not_in_life_105() {
    assert_eq!(cells(&mut open("!\nO\n\n.o\n")), picture((0, 0), "o . .o"));
    assert_eq!(cells(&mut open("#Life 1.05\n#P -3 5\n*\n\n.O\n.\n*\n")), picture((-3, 5), "o .o . o"));
}

#[test]
fn a_word_processors_ellipsis_is_three_dead_cells() {
    assert_eq!(cells(&mut open("…O\nO….O\n")), picture((0, 0), "...o o....o"));
}

#[test]
fn life_106_takes_padding_signs_and_repeats() {
    let file = "#Life 1.06\n  -1   +2\n0\t2\n\n-1 2\n1, 2\n";
    assert_eq!(cells(&mut open(file)), picture((-1, 2), "ooo"));
}

#[test]
fn plaintext_is_centred_on_a_bounded_field() {
    let mut universe = under("B3/S23");
    let overrides = Overrides { rule: "B3/S23:T3,3".parse().ok(), ..Overrides::default() };
    universe.open(b".O.\n..O\nOOO\n", overrides).unwrap();
    assert_eq!(cells(&mut universe), picture((-1, -1), ".o. ..o ooo"));
}

#[test]
fn damage_is_refused_with_its_line() {
    for (text, words, line) in [
        ("!Name: x\n.O.\n.?O\nOOO\n", "'?' has no meaning", 3),
        (".O.\nOOO\nand then\nOO.\n.OO\n", "Keep one picture", 4),
        ("Glider: .O.\n..O\nOOO\n", "Keep one picture", 1),
        (" O\n  O\nOOO\n", "indented unevenly", 2),
        ("#Life 1.05\n#P 1\n*\n", "both x and y", 2),
        ("#Life 1.05\n#P 0 0\n.*.\n*x*\n", "'x' has no meaning", 4),
        ("#Life 1.05\n#P 0 0\n.*.\n\nsome words\n***\n", "neither cells nor a comment", 5),
        ("#Life 1.06\n0 0\n1\n", "both x and y", 3),
        ("#Life 1.06\n0 0\n1 2 3\n", "not a coordinate", 3),
        ("#Life 1.06\n0 0\n1.5 2\n", "not a coordinate", 3),
    ] {
        assert_refused(text, Code::InvalidPattern, words, line);
    }
    assert_refused("#Life 1.05\n#R 239/3\n*\n", Code::InvalidRule, "9 neighbours", 2);
    assert_refused("#Life 1.05\n#P 4503599627370496 0\n**\n", Code::Limit, "2^52", 3);
    assert_refused("#Life 1.06\n0 -99999999999999999999\n", Code::Limit, "2^52", 2);
}
