// The wire protocol, as docs/protocol.md describes it.

export type Moment =
  | "lobby"
  | "writing"
  | "hands"
  | "teams"
  | "between"
  | "peek"
  | "running"
  | "paused"
  | "buzzed"
  | "final"
  | "over";

export interface Round {
  kind: "describe" | "one-word" | "mime" | "statue" | "custom";
  wording: string;
  passes: number | "any";
  guesses: "one" | "any";
  passed_card: string;
  missed_card: string;
  category_clue: boolean;
}

export interface Rules {
  name: string;
  deck: {
    sources: string[];
    cards: number;
    cards_per_player: number;
    hand: "discard" | "swap" | "draft" | "none";
    hand_limit: number;
    draft_deal: number;
    draft_keep: number;
    boxes: number[];
    side: string;
    family: boolean;
    max_difficulty: number;
    categories: string[];
    eras: string[];
  };
  teams: { split: string; count: number; size: number; seating: "circle" | "list"; players_choose: boolean };
  rounds: Round[];
  seconds: number;
  typed_seconds: number;
  typed: boolean;
  card_before_clock: boolean;
  timekeeper: boolean;
  won_cards: string;
  answer: string;
  forbidden: string[];
  carry_time: boolean;
  opener: string;
  foul_ends_turn: boolean;
  foul_costs_point: boolean;
  points: string;
}

export interface Player {
  id: number;
  name: string;
  online?: boolean;
  host?: boolean;
  judge?: boolean;
  borrowing?: boolean;
  computer?: string;
  extra_seconds?: number;
  busy?: boolean;
  left?: boolean;
}

export interface Card {
  name: string;
  category?: string;
  bio?: string;
  points?: number;
  difficulty?: number;
}
export interface Team {
  id: number;
  members: number[];
  scores: number[];
  typed: boolean;
  face_up: string[];
}
export interface Up {
  team: number;
  giver: number;
  guessers: number[];
  limit_ms: number;
  typed: boolean;
}
export interface Line {
  card: number;
  player: number;
  text: string;
  verdict: "clue" | "right" | "nearly" | "wrong";
}
export interface Layout {
  split: string;
  count: number;
  sizes: number[];
  chosen: boolean;
}
export interface Knock {
  id: number;
  name: string;
  player: number | null;
}
export interface Written {
  name: string;
  category: string;
  hints: string[];
  known?: boolean;
}
export interface Desk {
  player: number;
  cards: (Written | null)[];
}
export interface Hand {
  player: number;
  cards: Card[];
  drop_least: number;
  drop_most: number;
  swaps_left: number;
}
export interface Giving {
  cards: Card[];
  previous: Card | null;
  passes_left: number | null;
  may: string[];
}

export interface Progress {
  card: number;
  won: number;
  cards_left: number;
  left_ms: number;
  totals: number[];
  landed: Record<string, string>;
}

export interface Turn extends Up {
  number: number;
  stage: Moment;
  timekeeper: number | null;
  hurried: boolean;
  lines: Line[];
  progress: Progress;
}

export interface Play {
  result: string;
  points: number;
  name: string | null;
  clues: string[];
  open: boolean;
  challenger: number | null;
  ruled: boolean;
}

export interface Review {
  turn: number;
  round: number;
  team: number;
  giver: number;
  guessers: number[];
  plays: Play[];
}

export interface Table {
  moment: Moment;
  game: number;
  rules: Rules;
  answers: string[];
  players: Player[];
  host_online: boolean;
  guests_seen: boolean;
  notice: { number: number; kind: string; name: string } | null;
  lobby: {
    cards: number;
    minutes: number;
    imported: number;
    obstacle: { code: string; params: Record<string, string | number> } | null;
  } | null;
  layouts: Layout[];
  teams: Team[];
  seats: number[];
  neighbours: boolean;
  round: number;
  new_round: boolean;
  cards_left: number;
  next_turn: number;
  up: Up | null;
  turn: Turn | null;
  review: Review | null;
  winners: number[];
}

export interface Door {
  moment: Moment;
  rules: string;
  players: Player[];
}

export interface You {
  seats: number[];
  roles: string[];
  may: string[];
  asked?: Knock;
  knocks?: Knock[];
  desks?: Desk[];
  hands?: Hand[];
  giving?: Giving;
  unguessed?: Record<string, string>;
  apart?: [number, number][];
  past_games?: number[];
}

export interface View {
  type: "view";
  seq: number;
  you: You;
  table?: Table;
  door?: Door;
  done?: string;
}
export interface Update {
  type: "update";
  seq: number;
  progress: Progress;
  giving?: Giving;
  done?: string;
}
export interface Refused {
  type: "refused";
  id: string | null;
  code: string;
  text: string;
  retry: boolean;
}
export type Message = View | Update | Refused | { type: "pong"; seq: number };
export interface Command {
  type: string;
  turn?: number;
  card?: number;
  [field: string]: unknown;
}

export interface Side {
  id: number;
  names: string[];
  scores: number[];
  total: number;
  winner?: boolean;
  race?: number[];
}
export interface Highlight {
  names: string[];
  count: number;
}

export interface Ending {
  rules: Rules;
  neighbours: boolean;
  sides: Required<Side>[];
  turns_by_round: number[];
  best_turn: Highlight | null;
  best_pair: Highlight | null;
  fastest_card: Highlight | null;
  stubborn_card: Highlight | null;
  characters: (Card & { author: string | null })[];
}
