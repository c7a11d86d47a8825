//! The words in a list of players that are nobody's name: headings, titles and totals.

/// What a column holds, by its heading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    FullName,
    FirstName,
    LastName,
    Username,
    /// The whole name, or the part that the column beside it lacks.
    Name,
    Player,
}

/// A heading of several words is of the first kind that it has a word of.
const HEADINGS: [(Column, &str); 6] = [
    (
        Column::FullName,
        "full fullname complete completo complet vollständiger volledige фио 氏名 姓名",
    ),
    (
        Column::FirstName,
        "first firstname given givenname forename vorname prénom prenom voornaam förnamn fornavn \
         etunimi imię imie keresztnév имя 名",
    ),
    (
        Column::LastName,
        "last lastname surname family familyname nachname familienname famille apellido apellidos \
         cognome sobrenome achternaam efternamn efternavn etternavn sukunimi nazwisko příjmení \
         vezetéknév soyad soyadı фамилия 姓",
    ),
    (
        Column::Username,
        "user users username usernames nickname nicknames handle alias gamertag login \
         benutzer benutzername nutzername spitzname utilisateur pseudo pseudonyme usuario usuário \
         apodo utente gebruikersnaam användarnamn brugernavn brukernavn użytkownik użytkownika \
         пользователь пользователя никнейм ユーザー名 用户名",
    ),
    (
        Column::Name,
        "name names playername displayname namen spielername nom noms nombre nombres nome nomi \
         nomes naam namn navn nimi nazwa jméno név nume isim όνομα імя 名前 名字 이름 שם الاسم",
    ),
    (
        Column::Player,
        "player players participant participants entrant entrants attendee attendees competitor \
         competitors member members guests people person who spieler spielerin spielerinnen \
         teilnehmer teilnehmerin teilnehmerinnen teilnehmende joueur joueurs joueuse jugador \
         jugadores jugadora participante participantes giocatore giocatori partecipante \
         partecipanti jogador jogadores speler spelers deelnemer deelnemers spelare deltagare \
         spiller spillere deltager deltaker pelaaja pelaajat gracz gracze uczestnik uczestnicy hráč \
         hráči játékos oyuncu игрок игроки участник участники 参加者 プレイヤー 玩家 选手 참가자",
    ),
];
/// They may stand in a heading beside those words.
const FILLERS: &str = "your what is s the of and or display screen real preferred discord list \
    dein ihr des der und innen votre du de d et tu del y e do i и";
const TOTALS: &str = "total totals subtotal sum count number average totale totaal totalt gesamt \
    insgesamt summe anzahl somme razem celkem yhteensä összesen toplam итого всего 合計 合计 합계";
const OF_OTHER_LISTS: &str =
    "waiting wait waitlist reserve reserves standby cancelled canceled warteliste";
const OF_TITLES: &str = "catan cup tournament championship league night round list signup signups \
    sign roster registration registrations players participants export exported report sheet email \
    turnier meisterschaft liste teilnehmer tournoi torneo torneio toernooi turniej lista турнир";

fn words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn is_of_a_heading(word: &str) -> bool {
    is_in(FILLERS, word) || HEADINGS.iter().any(|(_, list)| is_in(list, word))
}

fn is_digits(word: &str) -> bool {
    word.chars().all(|letter| letter.is_ascii_digit())
}

/// If `cell` has a heading's words alone, but for a remark in brackets.
pub(super) fn column(cell: &str) -> Option<Column> {
    let words = words(cell.split(['(', '[']).next().unwrap_or(cell));
    if !words.iter().all(|word| is_of_a_heading(word)) {
        return None;
    }
    let has = |list: &str| words.iter().any(|word| is_in(list, word));
    let kinds: Vec<Column> =
        HEADINGS.iter().filter(|(_, list)| has(list)).map(|&(kind, _)| kind).collect();
    match kinds[..] {
        // `First and last name`; and `nombre de usuario`, in which the name is no given name.
        [Column::FirstName, Column::LastName, ..] => Some(Column::FullName),
        [Column::FirstName, Column::Username, ..] => Some(Column::Username),
        _ => kinds.first().copied(),
    }
}

/// Such as `Total`, `Total players: 8` or `8 players`.
pub(super) fn is_total(cell: &str) -> bool {
    let words = words(cell);
    let counts = |word: &str| is_in(TOTALS, word);
    let is_a_count = match &words[..] {
        [count, noun] => is_digits(count) && noun.ends_with('s') && column(noun).is_some(),
        _ => false,
    };
    let belongs =
        |word: &String| counts(word) || is_digits(word) || is_of_a_heading(word) || word == "grand";
    is_a_count || (words.iter().any(|word| counts(word)) && words.iter().all(belongs))
}

/// Such as `Total paid`, which might be a nickname.
pub(super) fn is_like_a_total(cell: &str) -> bool {
    words(cell).first().is_some_and(|word| is_in(TOTALS, word))
}

/// Such as `Waiting list`.
pub(super) fn is_of_another_list(cell: &str) -> bool {
    let words = words(cell);
    let is_other = |word: &String| is_in(OF_OTHER_LISTS, word);
    words.iter().any(is_other) && words.iter().all(|word| is_other(word) || is_of_a_heading(word))
}

/// Whether it has a year, or a word that titles and headings have more often than names do.
pub(super) fn is_like_a_title(cell: &str) -> bool {
    let is_year = |word: &str| word.len() == 4 && word.starts_with("20") && is_digits(word);
    let is_name = |word: &str| matches!(column(word), Some(Column::Name | Column::Username));
    let words = words(cell);
    // `user_1` and `Player 1` are people.
    let is_numbered = words.last().is_some_and(|word| word.len() < 4 && is_digits(word));
    words
        .iter()
        .any(|word| is_year(word) || is_in(OF_TITLES, word) || (is_name(word) && !is_numbered))
}
