//! Who plays a game: its seats, and the person or the bot in each.

use std::fmt;
use std::str::FromStr;

use super::OptionSpec;
use super::controls::Controller;
use crate::base::language::{Label, Language, Message, tr};
use crate::base::text::{self, excerpt};

pub(crate) const MAX_SEATS: usize = 6;
/// The greatest length of a player's name, in characters.
pub(crate) const MAX_NAME: usize = 20;

const HUMAN: &str = "human";

/// The option that lists the players of a game for several.
pub(crate) static SEATS: OptionSpec = OptionSpec::new("seats", "seats", &[])
    .by_default("human,normal")
    .allowing("human, easy, normal or hard for each player, as in human,hard");

/// A player's slot in a game, held by a person or a bot. It is written `p1`, `p2` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Seat(u8);

impl Seat {
    /// The first seat, which is the only one in a game for one.
    pub(crate) const FIRST: Self = Self(0);

    /// The seat with this index, which is below [`MAX_SEATS`].
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..MAX_SEATS).map(Self::at)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The seat's number as people count it, from 1.
    pub(crate) fn number(self) -> usize {
        self.index() + 1
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "p{}", self.number())
    }
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let number = word.strip_prefix(['p', 'P']).and_then(|number| number.parse().ok());
        Self::all().find(|seat| Some(seat.number()) == number).ok_or_else(|| {
            format!("there is no seat {:?}; seats go from p1 to p{MAX_SEATS}", excerpt(word))
        })
    }
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// A bot that a beginner can beat.
    Easy,
    /// The bot that takes a seat unless the players choose another.
    Normal,
    /// The best that the bot can do. It also plays for a person, with `--autoplay`.
    Hard,
}

impl Strength {
    /// The word for this strength in the option `seats`.
    fn word(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    /// What a bot of this strength is called.
    fn bot_name(self) -> Message {
        [tr("easy-bot"), tr("normal-bot"), tr("hard-bot")][self as usize]
    }
}

/// The facts that a bot is told when it takes a seat.
#[derive(Clone, Copy, Debug)]
pub struct BotSeat {
    pub(crate) seat: Seat,
    pub(crate) strength: Strength,
    pub(crate) seed: u64,
}

impl BotSeat {
    /// The number of the bot's seat, from 0.
    pub fn index(self) -> usize {
        self.seat.index()
    }

    /// How well the bot is to play.
    pub fn strength(self) -> Strength {
        self.strength
    }

    /// The seed for the bot's random numbers. It differs from the rules' seed and other seats'.
    pub fn seed(self) -> u64 {
        self.seed
    }
}

/// A human in a seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Person {
    pub(crate) controller: Controller,
    /// The person's name, which may be empty.
    pub(crate) name: String,
}

/// Normalises a typed name to one line with single spaces. Fails if it is longer than `MAX_NAME`.
pub(crate) fn read_name(typed: &str) -> Result<String, String> {
    let words: Vec<_> = typed.split_whitespace().collect();
    let name = text::printable(words.join(" "));
    if name.chars().count() > MAX_NAME {
        return Err(format!("a name has at most {MAX_NAME} characters"));
    }
    Ok(name)
}

/// The person or the bot that holds a seat.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Player {
    Human(Person),
    Bot(Strength),
}

impl Player {
    pub(crate) fn person(&self) -> Option<&Person> {
        if let Self::Human(person) = self { Some(person) } else { None }
    }

    /// The player's name on screen, when it holds this seat. A bot has its seat's number, so that
    /// no two share a name.
    pub(crate) fn name(&self, seat: Seat) -> impl Label {
        PlayerName { player: self, seat }
    }

    /// The value of the option `seats` that lists these players, such as `human,easy`.
    pub(crate) fn list(players: &[Self]) -> String {
        let word = |player: &Self| match player {
            Self::Human(_) => HUMAN,
            Self::Bot(strength) => strength.word(),
        };
        players.iter().map(word).collect::<Vec<_>>().join(",")
    }

    /// Summarises a value of the option `seats`. For example, two humans and three easy bots are
    /// `2 + Easy bot ×3`.
    pub(crate) fn describe_list(list: &str, language: &Language) -> String {
        let Ok(players) = Self::read_list(list) else { return list.into() };
        let mut groups = Vec::new();
        for alike in players.chunk_by(PartialEq::eq) {
            let count = alike.len();
            groups.push(match alike[0] {
                Self::Human(_) => count.to_string(),
                Self::Bot(strength) if count == 1 => strength.bot_name().to_text(language),
                Self::Bot(strength) => {
                    format!("{} ×{count}", strength.bot_name().to_text(language))
                }
            });
        }
        groups.join(" + ")
    }

    /// Parses a value of the option `seats`, such as `human,easy`. Each human gets an empty name
    /// and the default controller.
    pub(super) fn read_list(list: &str) -> Result<Vec<Self>, String> {
        let words = list.trim_end_matches(',').split(',').flat_map(|item| item.trim().split(' '));
        words.take(MAX_SEATS + 1).map(Self::read).collect()
    }

    fn read(word: &str) -> Result<Self, String> {
        if word == HUMAN {
            return Ok(Self::Human(Person::default()));
        }
        let mut strengths = [Strength::Easy, Strength::Normal, Strength::Hard].into_iter();
        let strength = strengths.find(|strength| strength.word() == word);
        strength.map(Self::Bot).ok_or_else(|| format!("{:?} is no player", excerpt(word)))
    }
}

struct PlayerName<'a> {
    player: &'a Player,
    seat: Seat,
}

impl Label for PlayerName<'_> {
    fn write(&self, language: &Language, out: &mut String) {
        match self.player {
            Player::Human(Person { name, .. }) if !name.is_empty() => out.push_str(name),
            Player::Human(_) => {
                tr("player-number").with("number", &self.seat.number()).write(language, out)
            }
            Player::Bot(strength) => {
                strength.bot_name().write(language, out);
                out.push_str(&format!(" {}", self.seat.number()));
            }
        }
    }
}

/// One player's score and rank in a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placing {
    pub(crate) seat: Seat,
    pub(crate) score: u64,
    /// The seat's rank, where 1 is the highest score. Equal scores share a rank.
    pub(crate) place: usize,
}

impl Placing {
    /// Ranks the seats by their `scores`, which come in seat order. The best placing is first.
    pub(crate) fn all(scores: impl Iterator<Item = u64>) -> std::vec::IntoIter<Self> {
        let scores: Vec<u64> = scores.collect();
        let mut placings = Vec::new();
        for (seat, &score) in Seat::all().zip(&scores) {
            let ahead = scores.iter().filter(|&&other| other > score).count();
            placings.push(Self { seat, score, place: ahead + 1 });
        }
        placings.sort_by_key(|placing| placing.place);
        placings.into_iter()
    }

    /// The seat that is in first place alone, if there is one.
    pub(crate) fn leader(placings: impl IntoIterator<Item = Self>) -> Option<Seat> {
        let mut leaders = placings.into_iter().filter(|placing| placing.place == 1);
        match (leaders.next(), leaders.next()) {
            (Some(leader), None) => Some(leader.seat),
            _ => None,
        }
    }
}
