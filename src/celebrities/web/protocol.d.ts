// Made from the Python structs by `npm run protocol`. docs/protocol.md says what the fields mean.

export type Protocol = Command | Message | Ending | Lists;
export type Command =
  | Join
  | Watch
  | Claim
  | Admit
  | TurnAway
  | AddPlayer
  | AddComputer
  | Remove
  | Rename
  | ChooseFace
  | Lend
  | GiveTime
  | MakeHost
  | MakeJudge
  | TakeOver
  | ShowOut
  | OfferHost
  | BecomeHost
  | SetRules
  | Answer
  | FitTime
  | KeepApart
  | UseDeck
  | Start
  | GoOn
  | EndGame
  | PlayAgain
  | PlaySolo
  | Visit
  | Hold
  | SendBack
  | Correct
  | Write
  | DoneWriting
  | Swap
  | Keep
  | DrawTeams
  | SitInOrder
  | ChangeTeam
  | SetTyped
  | NameTeam
  | Begin
  | StartTurn
  | Skip
  | StartClock
  | Pause
  | Hurry
  | Got
  | Pass
  | Miss
  | Foul
  | Undo
  | LastCard
  | Clue
  | Guess
  | Accept
  | KeepDrawing
  | Retire
  | Award
  | TakeBack
  | Challenge
  | Withdraw
  | Rule
  | Replay
  | Finish;
export type Message = View | Update | Refused | Pong | Ink;

export interface Join {
  type: "join";
  name: string;
  scene?: string | null;
  made?: number | null;
}
export interface Watch {
  type: "watch";
  scene?: string | null;
  made?: number | null;
}
export interface Claim {
  type: "claim";
  player: number;
  scene?: string | null;
  made?: number | null;
}
export interface Admit {
  type: "admit";
  knock: number;
  replacing?: number | null;
  scene?: string | null;
  made?: number | null;
}
export interface TurnAway {
  type: "turn_away";
  knock?: number | null;
  scene?: string | null;
  made?: number | null;
}
export interface AddPlayer {
  type: "add_player";
  name: string;
  replacing?: number | null;
  scene?: string | null;
  made?: number | null;
}
export interface AddComputer {
  type: "add_computer";
  strength?: "easy" | "hard" | "medium";
  replacing?: number | null;
  scene?: string | null;
  made?: number | null;
}
export interface Remove {
  type: "remove";
  player: number;
  scene?: string | null;
  made?: number | null;
}
export interface Rename {
  type: "rename";
  player: number;
  name: string;
  scene?: string | null;
  made?: number | null;
}
export interface ChooseFace {
  type: "choose_face";
  player: number;
  face: number;
  scene?: string | null;
  made?: number | null;
}
export interface Lend {
  type: "lend";
  player: number;
  lender?: number | null;
  scene?: string | null;
  made?: number | null;
}
export interface GiveTime {
  type: "give_time";
  player: number;
  seconds: number;
  scene?: string | null;
  made?: number | null;
}
export interface MakeHost {
  type: "make_host";
  player: number;
  scene?: string | null;
  made?: number | null;
}
export interface MakeJudge {
  type: "make_judge";
  player: number | null;
  scene?: string | null;
  made?: number | null;
}
export interface TakeOver {
  type: "take_over";
  scene?: string | null;
  made?: number | null;
}
export interface ShowOut {
  type: "show_out";
  watcher: number;
  scene?: string | null;
  made?: number | null;
}
export interface OfferHost {
  type: "offer_host";
  key: string;
  scene?: string | null;
  made?: number | null;
}
export interface BecomeHost {
  type: "become_host";
  key: string;
  scene?: string | null;
  made?: number | null;
}
export interface SetRules {
  type: "set_rules";
  preset?: string | null;
  toml?: string | null;
  changes?: {
    [k: string]: unknown;
  };
  scene?: string | null;
  made?: number | null;
}
export interface Answer {
  type: "answer";
  question: "call" | "children";
  yes: boolean;
  age?: number | null;
  scene?: string | null;
  made?: number | null;
}
export interface FitTime {
  type: "fit_time";
  minutes: number;
  scene?: string | null;
  made?: number | null;
}
export interface KeepApart {
  type: "keep_apart";
  /**
   * @maxItems 64
   */
  pairs: [number, number][];
  scene?: string | null;
  made?: number | null;
}
export interface UseDeck {
  type: "use_deck";
  cards: OwnCard[];
  title?: string;
  scene?: string | null;
  made?: number | null;
}
export interface OwnCard {
  name: string;
  category?: string;
  bio?: string;
  difficulty?: number;
}
export interface Start {
  type: "start";
  /**
   * @maxItems 4000
   */
  played?: string[];
  scene?: string | null;
  made?: number | null;
}
export interface GoOn {
  type: "go_on";
  moment:
    | "between"
    | "buzzed"
    | "final"
    | "hands"
    | "lobby"
    | "over"
    | "paused"
    | "peek"
    | "running"
    | "tables"
    | "teams"
    | "writing";
  turn?: number | null;
  scene?: string | null;
  made?: number | null;
}
export interface EndGame {
  type: "end_game";
  scene?: string | null;
  made?: number | null;
}
export interface PlayAgain {
  type: "play_again";
  new_teams?: boolean;
  scene?: string | null;
  made?: number | null;
}
export interface PlaySolo {
  type: "play_solo";
  level?: number;
  pack?: "names" | "pictures" | "titles" | "words";
  day?: string | null;
  /**
   * @maxItems 4000
   */
  played?: string[];
  scene?: string | null;
  made?: number | null;
}
export interface Visit {
  type: "visit";
  table: number | ("all" | "own");
  scene?: string | null;
  made?: number | null;
}
export interface Hold {
  type: "hold";
  on: boolean;
  scene?: string | null;
  made?: number | null;
}
export interface SendBack {
  type: "send_back";
  name: string;
  scene?: string | null;
  made?: number | null;
}
export interface Correct {
  type: "correct";
  name: string;
  to: string;
  scene?: string | null;
  made?: number | null;
}
export interface Write {
  type: "write";
  player: number;
  slot: number;
  name: string;
  category?: string;
  /**
   * @maxItems 3
   */
  hints?: string[];
  scene?: string | null;
  made?: number | null;
}
export interface DoneWriting {
  type: "done_writing";
  player: number;
  scene?: string | null;
  made?: number | null;
}
export interface Swap {
  type: "swap";
  player: number;
  slot: number;
  scene?: string | null;
  made?: number | null;
}
export interface Keep {
  type: "keep";
  player: number;
  drop?: number[];
  scene?: string | null;
  made?: number | null;
}
export interface DrawTeams {
  type: "draw_teams";
  scene?: string | null;
  made?: number | null;
}
export interface SitInOrder {
  type: "sit_in_order";
  players: number[];
  scene?: string | null;
  made?: number | null;
}
export interface ChangeTeam {
  type: "move";
  player: number;
  team: number;
  scene?: string | null;
  made?: number | null;
}
export interface SetTyped {
  type: "set_typed";
  team: number;
  typed: boolean;
  scene?: string | null;
  made?: number | null;
}
export interface NameTeam {
  type: "name_team";
  team: number;
  name: string;
  scene?: string | null;
  made?: number | null;
}
export interface Begin {
  type: "begin";
  scene?: string | null;
  made?: number | null;
}
export interface StartTurn {
  type: "start_turn";
  turn: number;
  scene?: string | null;
  made?: number | null;
}
export interface Skip {
  type: "skip";
  turn: number;
  player: number;
  whole_team?: boolean;
  scene?: string | null;
  made?: number | null;
}
export interface StartClock {
  type: "start_clock";
  turn: number;
  scene?: string | null;
  made?: number | null;
}
export interface Pause {
  type: "pause";
  turn: number;
  at?: number | null;
  scene?: string | null;
  made?: number | null;
}
export interface Hurry {
  type: "hurry";
  turn: number;
  scene?: string | null;
  made?: number | null;
}
export interface Got {
  type: "got";
  turn: number;
  card: number;
  at?: number | null;
  scene?: string | null;
  made?: number | null;
}
export interface Pass {
  type: "pass";
  turn: number;
  card: number;
  at?: number | null;
  scene?: string | null;
  made?: number | null;
}
export interface Miss {
  type: "miss";
  turn: number;
  card: number;
  at?: number | null;
  scene?: string | null;
  made?: number | null;
}
export interface Foul {
  type: "foul";
  turn: number;
  card: number;
  at?: number | null;
  scene?: string | null;
  made?: number | null;
}
export interface Undo {
  type: "undo";
  turn: number;
  card: number;
  scene?: string | null;
  made?: number | null;
}
export interface LastCard {
  type: "last_card";
  turn: number;
  card: number;
  got: boolean;
  scene?: string | null;
  made?: number | null;
}
export interface Clue {
  type: "clue";
  turn: number;
  card: number;
  text: string;
  scene?: string | null;
  made?: number | null;
}
export interface Guess {
  type: "guess";
  turn: number;
  card: number;
  player: number;
  text: string;
  scene?: string | null;
  made?: number | null;
}
export interface Accept {
  type: "accept";
  turn: number;
  card: number;
  scene?: string | null;
  made?: number | null;
}
export interface KeepDrawing {
  type: "keep_drawing";
  turn: number;
  card: number;
  /**
   * @maxItems 4000
   */
  drawing: number[];
  scene?: string | null;
  made?: number | null;
}
export interface Retire {
  type: "retire";
  turn: number;
  card: number;
  scene?: string | null;
  made?: number | null;
}
export interface Award {
  type: "award";
  turn: number;
  card: number;
  scene?: string | null;
  made?: number | null;
}
export interface TakeBack {
  type: "take_back";
  turn: number;
  card: number;
  scene?: string | null;
  made?: number | null;
}
export interface Challenge {
  type: "challenge";
  turn: number;
  card: number;
  scene?: string | null;
  made?: number | null;
}
export interface Withdraw {
  type: "withdraw";
  turn: number;
  card: number;
  scene?: string | null;
  made?: number | null;
}
export interface Rule {
  type: "rule";
  turn: number;
  card: number;
  foul: boolean;
  scene?: string | null;
  made?: number | null;
}
export interface Replay {
  type: "replay";
  turn: number;
  scene?: string | null;
  made?: number | null;
}
export interface Finish {
  type: "finish";
  turn: number;
  scene?: string | null;
  made?: number | null;
}
export interface View {
  type: "view";
  seq: number;
  you: YouView;
  table?: TableView | null;
  door?: DoorView | null;
  ink?: Ink | null;
  done?: string | null;
}
export interface YouView {
  seats: number[];
  roles: string[];
  may: string[];
  asked?: KnockView | null;
  knocks?: KnockView[];
  lent?: number[];
  watchers?: WatcherView[];
  claims?: ClaimView[];
  desks?: Desk[];
  to_read?: string[];
  hands?: Hand[];
  giving?: Giving | null;
  unguessed?: {
    [k: string]: string;
  };
  apart?: [number, number][];
  past_games?: number[];
  taught?: DeckCard[];
}
export interface KnockView {
  id: number;
  name: string;
  player: number | null;
  seat_name: string;
}
export interface WatcherView {
  id: number;
  online: boolean;
}
export interface ClaimView {
  turn: number;
  card: number;
  giver: number;
  name: string;
  open: boolean;
}
export interface Desk {
  player: number;
  cards: (WrittenView | null)[];
  sent_back: string[];
}
export interface WrittenView {
  name: string;
  category: string;
  hints: string[];
  known: boolean;
}
export interface Hand {
  player: number;
  cards: CardView[];
  drop_least: number;
  drop_most: number;
  swaps_left: number;
}
export interface CardView {
  name: string;
  category: string;
  bio: string;
  points: number;
  picture?: string;
}
export interface Giving {
  cards: CardView[];
  previous: CardView | null;
  passes_left: number | null;
  may: string[];
}
export interface DeckCard {
  name: string;
  category?: string;
  bio?: string;
  difficulty?: number;
  author?: number | null;
  hints?: string[];
  picture?: string;
}
export interface TableView {
  moment:
    | "between"
    | "buzzed"
    | "final"
    | "hands"
    | "lobby"
    | "over"
    | "paused"
    | "peek"
    | "running"
    | "tables"
    | "teams"
    | "writing";
  scene: string;
  now: number;
  game: number;
  rules: RuleSet;
  wording: Wording;
  answers: ("call" | "children")[];
  players: PlayerView[];
  host_online: boolean;
  guests_seen: boolean;
  notice: Notice | null;
  lobby: LobbyView | null;
  layouts: Layout[];
  teams: TeamView[];
  seats: number[];
  neighbours: boolean;
  round: number;
  new_round: boolean;
  cards_left: number;
  next_turn: number;
  up: Up | null;
  turn: TurnView | null;
  review: ReviewView | null;
  winners: number[];
  host_reads: boolean;
  solo: Solo | null;
  group: GroupView | null;
}
export interface RuleSet {
  name: string;
  deck: DeckRules;
  /**
   * @minItems 1
   * @maxItems 10
   */
  rounds: Round[];
  teams: TeamRules;
  seconds: number;
  typed_seconds: number;
  typed: boolean;
  card_before_clock: boolean;
  timekeeper: boolean;
  at_buzzer: "bottom" | "shuffle";
  won_cards: "aside" | "face-up";
  answer: "common" | "full";
  /**
   * @maxItems 5
   */
  forbidden: ("name" | "nickname" | "rhyme" | "spelling" | "translation")[];
  initials_allowed: boolean;
  carry_time: boolean;
  opener: "alternate" | "lowest" | "next";
  foul_ends_turn: boolean;
  foul_costs_point: boolean;
  points: "difficulty" | "one";
  base: "celebrities" | "draft" | "fishbowl" | "times-up";
}
export interface DeckRules {
  /**
   * @minItems 1
   * @maxItems 3
   */
  sources: ("imported" | "library" | "written")[];
  cards: number;
  cards_per_player: number;
  hand: "discard" | "draft" | "none" | "swap";
  hand_limit: number;
  draft_deal: number;
  draft_keep: number;
  language: "de" | "en" | "es" | "fr";
  pack: ("names" | "pictures" | "titles" | "words") | ("names" | "pictures" | "titles" | "words")[];
  theme: string;
  approval: boolean;
  /**
   * @maxItems 4
   */
  boxes: (1 | 2 | 3 | 4)[];
  side: "blue" | "both" | "yellow";
  family: boolean;
  max_difficulty: number;
  /**
   * @maxItems 8
   */
  categories: (
    "Artist" | "Contemporary" | "Entertainer" | "Fictional" | "Historical" | "Musician" | "Sports" | "Writer"
  )[];
  /**
   * @maxItems 7
   */
  eras: ("1500-1799" | "1800s" | "1900-1959" | "1960-1999" | "2000s" | "ancient" | "medieval")[];
}
export interface Round {
  kind: "custom" | "describe" | "draw" | "mime" | "one-word" | "statue";
  wording: string;
  passes: number | "any";
  guesses: "any" | "one";
  passed_card: "bottom" | "round" | "turn";
  missed_card: "bottom" | "turn";
  category_clue: boolean;
}
export interface TeamRules {
  split: "by-table-size" | "count" | "neighbours" | "pairs" | "size";
  count: number;
  size: number;
  min_players: number;
  max_players: number;
  seating: "circle" | "list";
  players_choose: boolean;
  tables: boolean;
}
export interface Wording {
  names: boolean;
  rounds: RoundWording[];
  fair_play: Phrase[];
  answer: Phrase;
}
export interface RoundWording {
  line: string;
  details: Phrase[];
}
export interface Phrase {
  key: string;
  count?: number;
}
export interface PlayerView {
  id: number;
  name: string;
  online?: boolean;
  host?: boolean;
  judge?: boolean;
  borrowing?: boolean;
  computer?: ("easy" | "hard" | "medium") | null;
  extra_seconds?: number;
  busy?: boolean;
  left?: boolean;
  face?: number;
}
export interface Notice {
  number: number;
  kind:
    | "awarded"
    | "beaten"
    | "caught_up"
    | "joined"
    | "left"
    | "moved_device"
    | "new_host"
    | "replaced"
    | "replayed"
    | "retired"
    | "ruled_fair"
    | "ruled_foul"
    | "taken_back"
    | "withdrawn";
  name: string;
}
export interface LobbyView {
  cards: number;
  minutes: number;
  imported: number;
  list: string;
  obstacle: Problem | null;
  chosen_minutes: number;
  house_rules: boolean;
  unclued: number;
  computers_give: boolean;
  turns: number;
  tables: number;
}
export interface Problem {
  code: string;
  params: {
    [k: string]: string | number;
  };
}
export interface Layout {
  split: string;
  count: number;
  sizes: number[];
  chosen: boolean;
}
export interface TeamView {
  id: number;
  members: number[];
  scores: number[];
  typed: boolean;
  name: string;
  face_up: string[];
}
export interface Up {
  team: number;
  giver: number;
  guessers: number[];
  limit_ms: number;
  typed: boolean;
  carried: boolean;
}
export interface TurnView {
  number: number;
  stage: "buzzed" | "ended" | "paused" | "peek" | "running";
  team: number;
  giver: number;
  guessers: number[];
  timekeeper: number | null;
  typed: boolean;
  hurried: boolean;
  drawn: boolean;
  limit_ms: number;
  lines: Line[];
  progress: Progress;
}
export interface Line {
  card: number;
  player: number;
  text: string;
  verdict: "clue" | "nearly" | "right" | "wrong";
}
export interface Progress {
  card: number;
  won: number;
  cards_left: number;
  left_ms: number;
  totals: number[];
  landed: {
    [k: string]: string;
  };
}
export interface ReviewView {
  turn: number;
  round: number;
  team: number;
  giver: number;
  guessers: number[];
  plays: PlayView[];
}
export interface PlayView {
  result: "fouled" | "guessed" | "missed" | "passed" | "retired" | "unfinished";
  points: number;
  name: string | null;
  clues: string[];
  open: boolean;
  challenger: number | null;
  ruled: boolean;
}
export interface Solo {
  level: number;
  day: string;
}
export interface GroupView {
  table: number | null;
  on_hold: boolean;
  standings: Standing[];
}
export interface Standing {
  table: number;
  moment:
    | "between"
    | "buzzed"
    | "final"
    | "hands"
    | "lobby"
    | "over"
    | "paused"
    | "peek"
    | "running"
    | "tables"
    | "teams"
    | "writing";
  round: number;
  cards_left: number;
  won: number;
  pace: number;
  waiting_for: number | null;
}
export interface DoorView {
  moment:
    | "between"
    | "buzzed"
    | "final"
    | "hands"
    | "lobby"
    | "over"
    | "paused"
    | "peek"
    | "running"
    | "tables"
    | "teams"
    | "writing";
  rules: string;
  players: PlayerView[];
}
export interface Ink {
  type: "ink";
  turn: number;
  card: number;
  start: number;
  /**
   * @maxItems 4000
   */
  points: number[];
}
export interface Update {
  type: "update";
  seq: number;
  progress: Progress;
  giving?: Giving | null;
  done?: string | null;
}
export interface Refused {
  type: "refused";
  id: string | null;
  code: string;
  params: {
    [k: string]: string | number;
  };
  text: string;
  retry: boolean;
}
export interface Pong {
  type: "pong";
  seq: number;
}
export interface Ending {
  rules: RuleSet;
  neighbours: boolean;
  sides: Side[];
  turns_by_round: number[];
  best_turn: Highlight | null;
  best_pair: Highlight | null;
  fastest_card: Highlight | null;
  stubborn_card: Highlight | null;
  characters: Character[];
  gallery: Exhibit[];
  solo: SoloScore | null;
}
export interface Side {
  id: number;
  name: string;
  names: string[];
  faces: number[];
  scores: number[];
  total: number;
  winner: boolean;
  race: number[];
  pace: number | null;
}
export interface Highlight {
  names: string[];
  count: number;
  faces: number[];
}
export interface Character {
  name: string;
  category: string;
  bio: string;
  author: string | null;
  picture: string;
  seconds: number;
  misses: number;
}
export interface Exhibit {
  name: string;
  artist: string;
  drawing: number[];
}
export interface SoloScore {
  level: number;
  day: string;
  score: number;
  stars: number;
  next_star: number | null;
  marks: number[][];
}
export interface Lists {
  languages: {
    [k: string]: string;
  };
  categories: {
    [k: string]: string[];
  };
  boxes: {
    [k: string]: number[];
  };
  media: {
    [k: string]: "drawing" | "gestures" | "one-word" | "words";
  };
  settings: {
    [k: string]: Setting;
  };
  sheets: string[];
  papers: string[];
  limits: {
    [k: string]: number;
  };
}
export interface Setting {
  choices?: (string | number)[];
  least?: number | null;
  most?: number | null;
}
