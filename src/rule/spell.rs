//! The canonical spelling of a rule, which is Golly's.

use super::table::{CENTRE, Neighbourhood, Table};
use super::{Chance, Law, Rule, States, hensel, map};
use std::fmt;

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let suffix = match self.neighbourhood() {
            Neighbourhood::Moore => "",
            Neighbourhood::Hexagonal => "H",
            Neighbourhood::VonNeumann => "V",
        };
        let half = |alive| self.law.half(alive);
        match (&self.law, self.states) {
            (Law::Fixed { table, neighbourhood, is_map: true }, states) => {
                write!(f, "MAP{}", map::digits(table, *neighbourhood, states))?;
                if let States::Generations(count) = states {
                    write!(f, "/{count}")?;
                }
            }
            (_, States::Generations(count)) => write!(f, "{}/{}/{count}{suffix}", half(true), half(false))?,
            (law, States::History) if *law == Self::default().law => f.write_str("Life")?,
            _ => write!(f, "B{}/S{}{suffix}", half(false), half(true))?,
        }
        if self.states == States::History {
            f.write_str("History")?;
        }
        self.field.map_or(Ok(()), |field| write!(f, ":{field}"))
    }
}

impl Law {
    /// The counts for birth, or for survival.
    fn half(&self, alive: bool) -> String {
        let term = |count: usize| match self {
            Self::Odds(odds) => match odds[usize::from(alive)][count] {
                Chance::NEVER => String::new(),
                // A bare B0 has Golly's meaning, so this one keeps its brackets.
                Chance::ALWAYS if alive || count > 0 => count.to_string(),
                chance => format!("{count}({chance})"),
            },
            Self::Fixed { table, neighbourhood, .. } => match table.outcome(*neighbourhood, alive, count) {
                Some(false) => String::new(),
                Some(true) => count.to_string(),
                None => format!("{count}{}", letters(table, alive, count)),
            },
        };
        (0..=8).map(term).collect()
    }
}

/// The letters that live, or a minus and those that do not if that is shorter.
fn letters(table: &Table, alive: bool, count: usize) -> String {
    let those = |lives: bool| -> String {
        let matching = hensel::letters(count)
            .filter(|&(_, cells)| table.get(cells + usize::from(alive) * CENTRE) == lives);
        matching.map(|(letter, _)| letter).collect()
    };
    let (plain, minus) = (those(true), format!("-{}", those(false)));
    if minus.len() < plain.len() { minus } else { plain }
}
