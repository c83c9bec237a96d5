"""The daily deal, challenges and their codes."""

import random
from dataclasses import replace
from datetime import date, timedelta

import pytest

from sobremesa.core import new_match
from sobremesa.core.ai.cast import NAMES
from sobremesa.core.monopoly import Resign
from sobremesa.core.options import Amount, Choice
from sobremesa.core.registry import GAME_IDS, find_game, find_roster
from sobremesa.core.saves.reading import parse_save
from sobremesa.core.saves.writing import encode_save
from sobremesa.host.deals import codes
from sobremesa.host.deals.codes import BadCode, Challenge, Fault, code_of, read_code
from sobremesa.host.deals.deal import Deal, can_be_passed_on, daily_deal, deal_of
from sobremesa.host.deals.marks import Ending, Mark
from sobremesa.host.deals.par import mark_of, par_of

DAY = date(2026, 12, 25)
CHALLENGE = Challenge(
    Deal("monopoly", 2**47 + 12345, (("go_landing", 400), ("handicap", "0,500")), ("easy", "", "hugo")),
    Mark(Ending.WON, 41),
)
CODE = code_of(CHALLENGE)
NUMBERED = [
    ("monopoly burgundy"),
    (
        "random easy medium hard expert bruno celia hugo ines nina paloma pilar pipo quique ramiro rocio"
        " salva tomas elvira gaspar"
    ),
    (
        "edition currency starting_cash go_landing auctions auction_floor utility_rent parking_pot "
        "claim_rent unlimited_buildings build_without_group station_travel ticket_price lift_on_receipt "
        "lift_penalty forced_trades forced_price_cap trade_buildings credit_limit pay_with_deeds "
        "defer_on_doubles jail_count_on_double mortgaged_deeds_count chest_repairs dealt_deeds "
        "round_limit speed_die handicap"
    ),
    ("board tie_break edition seat_boards handicap"),
]


def fault_of(text, today=DAY):
    with pytest.raises(BadCode) as raised:
        read_code(text, today)
    return raised.value.fault


def finished(game, players, options=None, seed=4):
    match = new_match(game, players, options, seed)
    match.play_bots()
    return match.timeline


def rolls(timeline, seat):
    events = [timeline.game.events.encode(event) for move in timeline.moves for event in move.events]
    return [each for each in events if each["type"] == "dice_rolled" and each["seat"] == seat]


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_day_has_the_same_dice_however_it_is_played_and_the_next_has_others(game):
    def played(day, level):
        match = daily_deal(game, day).start(level)
        match.play_bots()
        assert match.to_act is None
        return rolls(match.timeline, 0)

    first, second = played(DAY, "easy"), played(DAY, "medium")
    assert len(first) >= 9 and first[:9] == second[:9] != played(DAY + timedelta(1), "easy")[:9]


def test_every_version_deals_a_day_alike():
    burgundy, monopoly = (daily_deal(game, DAY).start().position() for game in ("burgundy", "monopoly"))
    assert (burgundy["phase"], burgundy["round"]) == ("D", 1)
    assert [(each["score"], each["dice"]) for each in burgundy["players"]] == [(44, [6, 1]), (68, [4, 2])]
    assert [int(square) for square, deed in monopoly["deeds"].items() if deed["owner"] == 0] == [14, 25, 39]


def test_every_version_reads_a_code_alike():
    assert CODE == "MESA-910H-GGGG-GGGG-PGQ2-3208-231H-B0HZ-405N-2000-5VZ2"
    assert code_of(Challenge(daily_deal("burgundy", DAY), Mark(Ending.LEAD, -7))) == "MESA-201S-Z63D-NBP1"
    # Codes number these, so new ones go at the end.
    numbered = [GAME_IDS, NAMES, *(find_game(game).options.resolve({}) for game in GAME_IDS)]
    for names, pinned in zip(numbered, NUMBERED, strict=False):
        assert " ".join(names).startswith(pinned)


@pytest.mark.parametrize(("game", "most"), [("monopoly", 1500), ("burgundy", 12)])
def test_a_day_gives_a_middling_player_a_close_game(game, most):
    for days in range(3):
        match = daily_deal(game, DAY + timedelta(days)).start("medium")
        match.play_bots()
        mine, *others = match.timeline.game.scores(match.timeline.state)
        assert abs(mine - max(others)) <= most


def test_par_is_the_experts_own_result_and_repeats():
    deal = daily_deal("monopoly", DAY)
    seed = deal.start().timeline.setup.seed
    match = new_match("monopoly", ["bot:expert", "bot:medium", "bot:bruno"], dict(deal.options), seed)
    match.play_bots()
    assert par_of(deal) == par_of(deal)
    assert par_of(deal).mark == mark_of(match.timeline, 0)


def test_beaten_bots_concede_to_the_expert_as_to_a_person():
    pars = (par_of(Deal("monopoly", seed, (), ("", "easy"))) for seed in range(10))
    conceded = next(par for par in pars if parse_save(par.save).timeline.moves[-1].action == Resign())
    assert conceded.mark.ending is Ending.WON


def test_a_mark_is_the_lead_over_the_best_rival():
    timeline = finished("burgundy", ["bot:easy", "bot:random", "bot:pipo"])
    first, second, third = timeline.game.scores(timeline.state)
    assert mark_of(timeline, 1) == Mark(Ending.LEAD, second - max(first, third))
    timeline.seek(timeline.cursor - 1)
    assert mark_of(timeline, 1) is None


def test_a_knock_out_is_marked_by_its_round_however_long_the_others_play_on():
    match = new_match("monopoly", ["Ana", "bot:medium", "bot:easy"], position={}, seed=2)
    match.play(0, Resign())
    match.play_bots()
    assert mark_of(match.timeline, 0) == Mark(Ending.LOST, 1)
    assert mark_of(match.timeline, match.position()["winners"][0]).ending is Ending.WON


def test_a_sooner_win_and_a_later_loss_are_better():
    worst_first = [
        (Ending.LOST, 5),
        (Ending.LOST, 9),
        (Ending.LEAD, -90),
        (Ending.LEAD, 3),
        (Ending.WON, 60),
        (Ending.WON, 30),
    ]
    ranks = [Mark(*each).rank for each in worst_first]
    assert ranks == sorted({*ranks})


def test_only_dice_that_are_no_secret_are_passed_on():
    timeline = finished("burgundy", ["bot:easy", "bot:random"])
    assert can_be_passed_on(timeline)
    assert not can_be_passed_on(timeline.fork(timeline.cursor - 1))
    timeline.setup = replace(timeline.setup, sealed=True)
    assert not can_be_passed_on(timeline)


@pytest.mark.parametrize(
    ("game", "options"), [("burgundy", {"board": "random"}), ("monopoly", {"preset": "quick"})]
)
def test_a_challenge_played_the_same_way_is_the_same_game(game, options):
    timeline = finished(game, ["bot:pipo", "bot:easy", "bot:random"], options)
    again = read_code(code_of(Challenge(deal_of(timeline, 1)))).deal.start("easy")
    again.play_bots()
    assert [move.events for move in again.timeline.moves] == [move.events for move in timeline.moves]


def test_a_save_remembers_its_deal():
    match = CHALLENGE.deal.start()
    match.timeline.setup = replace(match.timeline.setup, deal=CODE)
    assert parse_save(encode_save(match.timeline)).timeline.setup.deal == CODE


@pytest.mark.parametrize("game", GAME_IDS)
def test_any_table_comes_back_from_its_code(game):
    rng, rules = random.Random(1), find_game(game)
    for _ in range(60):
        bots = rng.choices(list(find_roster(game).levels), k=rng.randint(2, rules.most_players))
        bots[rng.randrange(len(bots))] = ""
        options = []
        for name, option in rng.sample(
            list(rules.options.by_name.items()), rng.randint(0, len(rules.options.by_name))
        ):
            values = option.choices if isinstance(option, Choice) else (False, True)
            options.append((name, option.highest if isinstance(option, Amount) else rng.choice(values)))
        deal = Deal(game, rng.randint(-(10**30) + 1, 10**30 - 1), tuple(options), tuple(bots))
        challenge = Challenge(
            deal, Mark(rng.choice(list(Ending)), rng.randint(-9000, 9000)), rng.random() < 0.5
        )
        assert read_code(code_of(challenge)) == challenge


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", " \u2013 "),
        CODE.replace("-", "-\r\n> "),
        CODE.replace("0", "o").replace("1", "l"),
        CODE.removeprefix("MESA-"),
        CODE.replace("MESA-", "the code is me5a "),
        "\ufeff" + "\u200b".join(CODE),
        "".join(chr(ord(letter) + 0xFEE0) for letter in CODE),
        f"[25/12, 21:04] Inés: Sobremesa, en la mesa 2: «{CODE}». ¡Gáname! 🎲",
        f"{CODE} and again {CODE}",
    ],
)
def test_a_code_survives_how_people_pass_it_on(typed):
    assert read_code(typed) == CHALLENGE


def test_no_slip_of_one_letter_gives_another_deal():
    for index, letter in enumerate(CODE):
        if index > len("MESA") and letter != "-":
            slips = [CODE[:index] + other + CODE[index + 1 :] for other in ["", letter * 2, *codes._ALPHABET]]
            slips.append(CODE[:index] + CODE[index : index + 2][::-1] + CODE[index + 2 :])
            for slip in slips:
                if not slip.replace("-", "").startswith(CODE.replace("-", "")):
                    assert fault_of(slip) in (Fault.MISTYPED, Fault.CUT_SHORT, Fault.NO_CODE)


def test_a_wrong_code_is_refused_with_its_cause():
    assert fault_of("") is fault_of("See you at the mesa tonight") is Fault.NO_CODE
    assert fault_of(CODE[:-3]) is Fault.CUT_SHORT
    assert fault_of(CODE[:11] + "ZZZ" + CODE[14:]) is Fault.MISTYPED
    tomorrow, later = (code_of(Challenge(daily_deal("burgundy", DAY + timedelta(n)))) for n in (1, 2))
    assert fault_of(f"{CODE} {tomorrow}") is Fault.SEVERAL
    assert read_code(tomorrow, DAY).deal.day == DAY + timedelta(1)
    assert fault_of(later) is Fault.NOT_YET
    for bots in (("", ""), ("easy", "hard"), ("",), ("", "paloma")):
        assert fault_of(code_of(Challenge(Deal("monopoly", 1, (), bots)))) is Fault.NEWER
