"""The coach's reasons in words. This module loads no Qt.

A reason is also shown for a rival's move, so none says "you". The `alternative` is the turn that it is set
against: the next best in a hint, and the one played in a review.
"""

from sobremesa.desktop.burgundy.text.facts import Facts
from sobremesa.desktop.burgundy.text.words import sentence_case
from sobremesa.desktop.language import tr, trn


def sentence(id: str, facts: Facts) -> str:
    for topic in (_regions, _rivals, _effects, _goods_and_silver, _workers_and_room):
        if told := topic(id, facts):
            return sentence_case(told)
    return tr("No one thing decides it: this turn leaves the best prospects on balance.")


def _regions(id: str, facts: Facts) -> str:
    match id:
        case "finishes_region":
            return tr("Placing {tile} finishes a region of {size}, for {points}.", **facts)
        case "finishes_in_time":
            return tr(
                "Placing {tile} finishes a region just in time: {points} now, 2 fewer next round.", **facts
            )
        case "nears_region":
            return trn(
                "With {tile} placed, a region of {size} lacks only one tile.",
                "With {tile} placed, a region of {size} lacks {n} tiles.",
                facts.count("left"),
                **facts,
            )
        case "can_finish_region":
            return tr(
                "A {number} can then place {tile} and finish a region, for {points} in phase {phase}.",
                **facts,
            )
        case "region_lacks":
            return tr("A region of {size} lacks {left} tiles, and {tile} can be one of them.", **facts)
        case "region_in_hand" if facts.count("held") == facts.count("left"):
            return tr("With {tile}, storage holds all the tiles that a region lacks.", **facts)
        case "region_in_hand":
            return tr("With {tile}, storage holds {held} of the {left} tiles that a region lacks.", **facts)
        case "opens_space":
            return tr("Placing {tile} there opens a space for {other}, which had none in reach.", **facts)
        case "opens_colour":
            return tr("Placing {tile} there opens the way to {colour}, which had no space in reach.", **facts)
        case "fits_many_dice":
            return tr("It will be easy to place {tile}: {numbers} will do.", **facts)
        case "more_numbers":
            return tr(
                "{numbers} will place a stored tile: more numbers than with {alternative:lower}.", **facts
            )
        case "more_in_reach":
            return trn(
                "It leaves one more empty space in reach than {alternative:lower}.",
                "It leaves {n} more empty spaces in reach than {alternative:lower}.",
                facts.count("more"),
                **facts,
            )
        case "castle_reach":
            return trn(
                "From here the castle touches {spaces} spaces, of one colour.",
                "From here the castle touches {spaces} spaces, of {n} colours.",
                facts.count("colours"),
                **facts,
            )
        case "ends_higher":
            return tr(
                "It ends the game with {points} more than {alternative:lower}, leftovers included.", **facts
            )
    return ""


def _rivals(id: str, facts: Facts) -> str:
    match id:
        case "wins_bonus":
            return tr("Placing {tile} fills the last space of that colour, for a bonus of {points}.", **facts)
        case "wins_race":
            return trn(
                "It completes {colour} before {rival}, who is one tile short: a bonus of {points}.",
                "It completes {colour} before {rival}, who is {n} tiles short: a bonus of {points}.",
                facts.count("needs"),
                **facts,
            )
        case "can_win_bonus":
            return tr(
                "Placing {tile} later would complete that colour, whose bonus of {points} is still there.",
                **facts,
            )
        case "leads_race":
            return trn(
                "One more tile will complete {colour}, for a bonus of {points}; {rival} needs {needs}.",
                "{n} more tiles will complete {colour}, for a bonus of {points}; {rival} needs {needs}.",
                facts.count("left"),
                **facts,
            )
        case "denies_in_reach":
            return tr(
                "{rival} could take {tile} with a {die}, and would get {points} by placing that tile.",
                **facts,
            )
        case "denies_points":
            return tr("It keeps {tile} from {rival}, who would get {points} by placing that tile.", **facts)
        case "rival_has_die":
            return tr("Now is the time for {tile}: {rival} has a {die} and a space for that tile.", **facts)
        case "rival_has_silver":
            return tr(
                "Now is the time to buy {tile}: {rival} has {silver} and a space for that tile.", **facts
            )
        case "starves_rival":
            return tr(
                "With {colour} that are left, {rival} can no longer finish a region worth {points} "
                "in phase {phase}.",
                **facts,
            )
        case "placing_can_wait":
            return trn(
                "Placing {tile} can wait, with one more round in the phase, but a rival could take {other}.",
                "Placing {tile} can wait, with {n} more rounds in the phase, but a rival could take {other}.",
                facts.count("rounds"),
                **facts,
            )
        case "last_chance":
            return tr(
                "It is the last chance to get {tile}: the depots are cleared after this round.", **facts
            )
        case "denies_cargo":
            return tr("It loads those {count} goods before {rival}, who has a ship ready to place.", **facts)
        case "nobody_wants":
            return tr("There is no hurry to take {tile}: no rival has room for that tile.", **facts)
        case "moves_again":
            return tr("Taking {tile} can wait a round: no rival moves in between.", **facts)
        case "overtakes":
            return tr("The ship moves ahead of {rival} in the turn order.", **facts)
        case "first_for_refill":
            return tr(
                "The ship passes {rival} to lead the turn order, with the new phase’s tiles about to come.",
                **facts,
            )
        case "ship_can_overtake":
            return tr("Once placed, the ship can move ahead of {rival} in the turn order.", **facts)
        case "last_on_offer":
            return tr(
                "Taking {tile} leaves no tile of that colour in the depots for the rest of phase {phase}.",
                **facts,
            )
        case "none_in_bag":
            return tr("Nothing like {tile} is left in the bags or the depots.", **facts)
        case "few_in_bag":
            return trn(
                "Only one more tile like {tile} is left in the bags and the depots.",
                "Only {n} more tiles like {tile} are left in the bags and the depots.",
                facts.count("left"),
                **facts,
            )
    return ""


def _effects(id: str, facts: Facts) -> str:
    match id:
        case "scores_at_once":
            return tr("Placing {tile} scores {points} at once.", **facts)
        case "joins_herd":
            return tr("Placing {tile} scores the herd in that pasture again: {points} in all.", **facts)
        case "can_score":
            return tr("Placing {tile} later will score {points}.", **facts)
        case "can_start_herd":
            return trn(
                "Placing {tile} later starts a herd, for {points}, in a pasture with room for {room} more. "
                "One tile of that species is left.",
                "Placing {tile} later starts a herd, for {points}, in a pasture with room for {room} more. "
                "{n} tiles of that species are left.",
                facts.count("left"),
                **facts,
            )
        case "can_join_herd":
            return tr("Placing {tile} later with the herd of that species will score {points}.", **facts)
        case "mine_pays":
            return tr("The mine will pay {silver} by the end of the game.", **facts)
        case "mine_in_time":
            return tr(
                "The mine is placed just in time for this phase’s payout, and will pay {silver} in all.",
                **facts,
            )
        case "mine_can_pay":
            return tr("Placed in phase {phase}, the mine will pay {silver} by the end of the game.", **facts)
        case "monastery_scores":
            return tr("As things stand, {tile} is worth {points} at the end.", **facts)
        case "monastery_has_time":
            return tr("{tile} has {rounds} rounds to pay off. {rule}", **facts)
        case "monastery_can_grow":
            return tr("{tile} stands at {points}, with {rounds} rounds to build on it. {rule}", **facts)
        case "feeds_monastery":
            return tr("It adds {points} to what monastery {monastery} scores at the end.", **facts)
        case "can_feed_monastery":
            return tr(
                "Placing {tile} later will add {points} to what monastery {monastery} scores at the end.",
                **facts,
            )
        case "takes_for_free":
            return tr("Placing {tile} brings {other} from the depots without a die.", **facts)
        case "places_for_free":
            return tr("Placing {tile} lets {other} go down too, without a die.", **facts)
        case "sells_for_free":
            return tr("Placing {tile} sells {goods} without a die.", **facts)
        case "castle_waits":
            return tr("{numbers} places the castle, and its extra action gives that die back.", **facts)
        case "can_fetch":
            return tr("Once placed, {tile} can fetch a tile without a die, such as {other}.", **facts)
        case "can_place":
            return tr("One die will do for two tiles: placing the city hall also places {other}.", **facts)
        case "can_sell":
            return tr("Once placed, the warehouse can sell {goods} without a die.", **facts)
        case "watchtower_waits":
            return tr("The watchtower will score 4 points when it is placed.")
    return ""


def _goods_and_silver(id: str, facts: Facts) -> str:
    match id:
        case "sells_goods":
            return tr("Selling {goods} scores {points} and pays {silver}.", **facts)
        case "makes_room_for_goods":
            return tr(
                "Selling {goods} frees one of the three goods spaces for the stored ship’s load.", **facts
            )
        case "loads_goods":
            return trn(
                "The ship loads one goods tile, which will sell for {points}.",
                "The ship loads {n} goods, which will sell for {points}.",
                facts.count("count"),
                **facts,
            )
        case "loads_new_kind":
            return tr("The load includes {goods}, a kind not sold yet, which monastery 15 rewards.", **facts)
        case "stacks_goods":
            return tr("The load makes a stack of {goods}, which one sale turns into {points}.", **facts)
        case "ship_can_load":
            return tr("The ship has a load waiting: {count} goods at depot {depot}.", **facts)
        case "sale_buys":
            return tr("Sell first: that silver is needed to buy {tile}.", **facts)
        case "bank_buys":
            return tr("The bank comes first: its silver is needed to buy {tile}.", **facts)
        case "hiring_buys":
            return tr("Take workers first: the silver from monastery 13 is needed to buy {tile}.", **facts)
        case "bank_pays":
            return tr("The bank brings the silver up to {total}, enough for a purchase.", **facts)
        case "bank_waits":
            return tr("The bank will pay 2 silver, the price of a tile in the black depot.")
        case "silver_to_buy":
            return tr("It leaves {silver}, enough for the black depot next turn.", **facts)
        case "silver_for_refill":
            return tr(
                "The next phase will begin with {silver} in hand, and a full black depot to spend it on.",
                **facts,
            )
        case "silver_scores":
            return tr("It keeps {silver} instead of buying {tile}: each is a point at the end.", **facts)
        case "keeps_silver":
            return tr("It keeps {silver} for a better purchase than {tile}.", **facts)
    return ""


def _workers_and_room(id: str, facts: Facts) -> str:
    match id:
        case "gains_workers":
            return tr("That makes {has} instead of {had}, to turn the next dice with.", **facts)
        case "workers_for_tile":
            return tr("With {has}, {numbers} can place {tile}; without the new ones, only {fewer}.", **facts)
        case "workers_for_refill":
            return tr(
                "The next phase will begin with {has} in hand, to reach the best of its new tiles.", **facts
            )
        case "idle_die":
            return tr(
                "Without workers, the {die} cannot place, sell, or take a tile with a space in reach.",
                **facts,
            )
        case "hires_to_place":
            return tr("Take workers first: they are needed to turn the die that places {tile}.", **facts)
        case "hires_to_take":
            return tr("Take workers first: they are needed to turn the die that takes {tile}.", **facts)
        case "saves_workers":
            return trn(
                "It spends one worker fewer than {alternative:lower}, and leaves {has} for later dice.",
                "It spends {n} workers fewer than {alternative:lower}, and leaves {has} for later dice.",
                facts.count("saved"),
                **facts,
            )
        case "boarding_house_pays":
            return tr("The boarding house takes the workers up to {workers}.", **facts)
        case "boarding_house_waits":
            return tr("Workers are down to {workers}, and the boarding house will bring 4.", **facts)
        case "avoids_discard":
            return tr("{alternative} throws away {tile}, for which the duchy still has room.", **facts)
        case "keeps_room":
            return trn(
                "It leaves a storage space free for the next tile; {alternative:lower} fills all three.",
                "It leaves {n} storage spaces free for the next tiles; {alternative:lower} fills all three.",
                facts.count("free"),
                **facts,
            )
        case "other_out_of_reach":
            return tr("{alternative} stores {tile}, for which no space is in reach yet.", **facts)
        case "other_has_no_room":
            return tr("{alternative} stores {tile}, for which the duchy has no room.", **facts)
    return ""
