"""A rule set put into sentences, for a table that plays on paper."""

from celebrities.printing.press import Press
from celebrities.rulesets import PRESETS, RuleSet
from celebrities.rulesets.wording import worded


def rules_name(press: Press, rules: RuleSet) -> str:
    return press.say(f"rules.name_{rules.name}") if rules.name in PRESETS else rules.name


def setting_up(press: Press, rules: RuleSet) -> list[str]:
    say, deck, teams = press.say, rules.deck, rules.teams
    count = teams.size if teams.split == "size" else teams.count
    seating = [say(f"teams_{teams.split}", count=count)]
    if teams.seating == "circle" and teams.split != "neighbours":
        seating.append(say("seating_pairs" if teams.split == "pairs" else "seating"))
    sources = [say(f"source_{source}") for source in deck.sources]
    if "written" in deck.sources and deck.theme:
        sources.append(say("theme", theme=deck.theme))
    if "library" in deck.sources:
        sources.append(say(f"side_{deck.side}"))
    if deck.hand == "draft":
        return [
            " ".join(seating),
            " ".join(sources),
            say("hand_draft", deal=deck.draft_deal, keep=deck.draft_keep),
        ]
    size = say(
        "deck_per_player" if deck.cards_per_player else "deck_size",
        count=deck.cards,
        each=deck.cards_per_player,
    )
    return [" ".join(seating), " ".join([size, *sources]), say(f"hand_{deck.hand}", count=deck.hand_limit)]


def a_turn(press: Press, rules: RuleSet) -> list[str]:
    say = press.say
    start = [
        say("start_card_first" if rules.card_before_clock else "start_clock_first", seconds=rules.seconds)
    ]
    start += [say("timekeeper")] * rules.timekeeper
    end = [say("round_end"), say(f"opener_{rules.opener}"), *[say("carry_time")] * rules.carry_time]
    return [
        " ".join(start),
        f"{say(f'won_{rules.won_cards}')} {say(f'buzzer_{rules.at_buzzer}')}",
        " ".join(end),
    ]


def a_round(press: Press, rules: RuleSet, index: int) -> tuple[str, str]:
    """Its one-line rule, and the small print. Only on paper must people know where a card goes."""
    say, round_, wording = press.say, rules.rounds[index], worded(rules).rounds[index]
    details = [phrase.text(press.language) for phrase in wording.details]
    details += [say(f"missed_{round_.missed_card}")] * (round_.guesses == "one")
    details += [say(f"passed_{round_.passed_card}")] * (round_.passes != 0)
    return round_.wording.strip() or say(f"rules.{wording.line}"), " ".join(details)


def fair_play(press: Press, rules: RuleSet) -> list[str]:
    say, wording = press.say, worded(rules)
    clues = " ".join(phrase.text(press.language) for phrase in wording.fair_play)
    fouls = [say("foul"), *[say("foul_ends_turn")] * rules.foul_ends_turn]
    fouls += [say("foul_costs_point")] * rules.foul_costs_point
    return [text for text in (clues, wording.answer.text(press.language), " ".join(fouls)) if text]


def winning(press: Press, rules: RuleSet) -> list[str]:
    say, teams = press.say, rules.teams
    together = teams.split == "count" and teams.count == 1
    lines = [f"{say(f'points_{rules.points}')} {say('winner_together' if together else 'winner')}"]
    return lines + [say("score_neighbours")] * (teams.split == "neighbours")
