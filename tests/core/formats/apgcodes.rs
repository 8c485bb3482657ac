//! Reading apgcodes.

use super::assert_refused;
use crate::support::*;
use glidery::Code;

#[test]
fn a_code_is_strips_of_columns() {
    for (code, rows) in [
        ("xq4_153", "ooo ..o .o."),
        ("XS4_33", "oo oo"),
        ("xs4_1w1x1y11", "o..o...o.....o"),
        ("xs2_gzz1", ". . . . o . . . . . o"),
    ] {
        let mut universe = open(code);
        assert_eq!(cells(&mut universe), picture((0, 0), rows), "{code}");
        assert_eq!(universe.about().name, code.to_lowercase());
    }
}

#[test]
fn an_address_or_a_sentence_may_name_the_rule() {
    for (text, rule) in [
        ("https://catagolue.hatsya.com/object/xq4_153/b36s23", "B36/S23"),
        ("It is `xq4_153`, in B38/S23.", "B38/S23"),
        ("The glider (xq4_153).", "B3/S23"),
    ] {
        let universe = open(text);
        assert_eq!((population(&universe), universe.rule().to_string()), (5, rule.into()), "{text}");
    }
}

#[test]
fn a_code_that_is_damaged_or_has_no_cells_is_refused() {
    for (text, code, words, line) in [
        ("xs6_69", Code::InvalidPattern, "as many cells as it states", 1),
        ("xp2_7y", Code::InvalidPattern, "cut short", 1),
        ("xp2_7é", Code::InvalidPattern, "letters and digits", 1),
        ("xs4_33\nxp2_7", Code::InvalidPattern, "more than one", 2),
        ("xp30_w33z8kqr\nqk8zzzx33", Code::InvalidPattern, "on one line", 2),
        ("yl144_1_16_afb5f3db909e60548f086e22ee3353ac", Code::UnsupportedFormat, "no cells", 1),
        ("xq1_11_22", Code::UnsupportedFormat, "layers", 1),
    ] {
        assert_refused(text, code, words, line);
    }
}
