"""The coach's reasons in words. This module loads no Qt.

A reason is also shown for a rival's move, so none says "you". The `alternative` is the line that it is set
against: the next best in a hint, and the one played in a review.
"""

from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.monopoly.text.facts import Facts


def sentence(id: str, facts: Facts) -> str:
    for topic in (_groups, _deals, _prices, _building, _cash, _debts, _road, _jail):
        if told := topic(id, facts):
            return told
    return tr("No one thing decides it: this leaves the best chances on balance.")


def _groups(id: str, facts: Facts) -> str:
    match id:
        case "completes_group":
            return tr("It completes {group}: with three houses, {square} charges {rent}.", **facts)
        case "blocks_group":
            return tr("It blocks {rival}, who needs only {square} to complete {group}.", **facts)
        case "opens_group":
            return tr(
                "It is the first of {group} to be sold, and with three houses it would charge {rent}.",
                **facts,
            )
        case "splits_group":
            return tr("It splits {group} with {rivals}, so nobody completes them without a deal.", **facts)
        case "one_short" if facts["holder"]:
            return tr("That leaves {group} one street short: {square}, which {holder} has.", **facts)
        case "one_short":
            return tr("That leaves {group} one street short: {square}, which is still for sale.", **facts)
        case "stations":
            return trn(
                "A station charges {rent}, and each further one doubles that.",
                "With {n} stations, each of them charges {rent}.",
                facts.count("count"),
                **facts,
            )
        case "utilities":
            return trn(
                "One utility charges {rent}.",
                "Both utilities then charge {rent}.",
                facts.count("count"),
                **facts,
            )
        case "gives_group" if facts.count("houses"):
            return trn(
                "{alternative} lets {rival} complete {group}, with cash for a house.",
                "{alternative} lets {rival} complete {group}, with cash for {n} houses.",
                facts.count("houses"),
                **facts,
            )
        case "gives_group":
            return tr("{alternative} lets {rival} complete {group}.", **facts)
        case "breaks_group":
            return tr("{alternative} breaks up {group}.", **facts)
        case "feeds_rival":
            return tr("{alternative} gives {square} to {rival}, who then has {count} of that set.", **facts)
        case "keeps_key":
            return tr("It keeps {square}, without which nobody else can complete {group}.", **facts)
    return ""


def _deals(id: str, facts: Facts) -> str:
    match id:
        case "can_build":
            return tr("It leaves {cash}, enough for {houses} houses on {group} at once.", **facts)
        case "rival_cannot_build":
            return tr("{rival} completes {group}, but has only {cash} to build with.", **facts)
        case "rival_gains_group":
            return tr("The price is that {rival} completes {group}.", **facts)
        case "pays_for_houses":
            return trn(
                "The {amount} pays for a house on {group}.",
                "The {amount} pays for {n} houses on {group}.",
                facts.count("houses"),
                **facts,
            )
        case "good_terms":
            return tr("At printed prices, the deal gives {given} and gets {taken}.", **facts)
        case "bad_terms":
            return tr("At printed prices, the other deal gives {given} and gets only {taken}.", **facts)
        case "better_price":
            return tr("The same deeds change hands, on terms that are {amount} better.", **facts)
        case "too_poor_to_build":
            return tr("The other deal completes {group}, but leaves only {cash} to build with.", **facts)
        case "funds_rival":
            return trn(
                "The other deal pays {rival} {amount}, enough for a house on {group}.",
                "The other deal pays {rival} {amount}, enough for {n} houses on {group}.",
                facts.count("houses"),
                **facts,
            )
        case "no_group_gained":
            return tr("The other deal costs {amount} and completes no group.", **facts)
        case "suits_both":
            return tr("The terms suit {rival} too, so a yes is likely.", **facts)
        case "deadlock":
            return tr("Rents are too low for the game to end, and this even deal gets it moving.")
    return ""


def _prices(id: str, facts: Facts) -> str:
    match id:
        case "worth_up_to":
            return tr("Here it is worth paying up to about {limit}.", **facts)
        case "worth_everything":
            return tr("It is worth all that cash and spare deeds can raise for it: {purse}.", **facts)
        case "too_dear":
            return tr("Here it is worth about {limit}, and {alternative:lower} pays {price}.", **facts)
        case "lower_bid":
            return tr("A bid of {amount} less may be enough, and can still be raised.", **facts)
        case "rivals_short":
            return tr("No rival has more than {cash} in hand, so it may go cheap.", **facts)
        case "rivals_stop":
            return tr(
                "It is worth only about {limit} to the rivals, so it may go for under {price}.", **facts
            )
        case "under_mortgage":
            return tr("The bank lends {loan} on it, which would cover this bid.", **facts)
        case "pass_concedes":
            return tr("A pass would leave it to {rival} for {bid}.", **facts)
        case "out_of_reach":
            return tr("Cash and spare deeds raise only {purse} for it, and it stands at {price}.", **facts)
        case "short_of_cash":
            return tr("It stands at {price}, and there is only {cash} in hand.", **facts)
        case "cash_for_houses":
            return tr("The cash is better kept for houses on {group}, at {price} each.", **facts)
        case "top_price":
            return tr("The rules allow no more than {amount} for {square}.", **facts)
    return ""


def _building(id: str, facts: Facts) -> str:
    match id:
        case "third_house":
            return tr("The third house is the big step: on {square}, from {before} to {after}.", **facts)
        case "rent_rises":
            return tr("The rent of {square} rises from {before} to {after}.", **facts)
        case "rival_near":
            return tr("{rival} lands on {squares} next with {rolls} rolls in 36.", **facts)
        case "rival_behind":
            return tr("{rival} is {distance} squares short of {square}.", **facts)
        case "nobody_near":
            return tr("No rival is within a roll of {group}, so building there can wait.", **facts)
        case "beyond_means":
            return tr("{square} will charge {rent}, and {rival} could raise only {means}.", **facts)
        case "house_shortage" if facts.count("left"):
            return trn(
                "It leaves the bank one house, while {rival} has a group to build on.",
                "It leaves the bank {n} houses, while {rival} has a group to build on.",
                facts.count("left"),
                **facts,
            )
        case "house_shortage":
            return tr("It takes the bank's last house, while {rival} has a group to build on.", **facts)
        case "frees_houses":
            return tr(
                "Houses are scarce, and {alternative:lower} frees some for {rival} to build with.", **facts
            )
        case "house_too_dear":
            return tr("The next building costs {price}, and there is only {cash} in hand.", **facts)
        case "no_houses_left":
            return tr("The bank has run out of houses.")
        case "fully_built":
            return tr("There is nothing more to build on {group}.", **facts)
        case "build_later":
            return tr("Build after the roll: it may cost money, and no rival moves before then.")
        case "nothing_to_do":
            return tr("Nothing else is worth doing first.")
    return ""


def _cash(id: str, facts: Facts) -> str:
    match id:
        case "cash_at_risk":
            return trn(
                "{alternative} leaves {cash}, and one roll in 36 costs more: {rent} at {square}.",
                "{alternative} leaves {cash}, and {n} rolls in 36 cost more: up to {rent} at {square}.",
                facts.count("rolls"),
                **facts,
            )
        case "thin_reserve":
            return tr("{alternative} leaves only {cash}, and {square} charges {rent}.", **facts)
        case "still_covered":
            return tr("The {cash} left still covers the rent ahead at {square}, {rent}.", **facts)
        case "earns_rent":
            return tr("{square} earns rent again: {rent}.", **facts)
        case "frees_group":
            return tr("It clears the last mortgage on {group}, so houses can go up.", **facts)
        case "saves_fee":
            return tr("Lifting it now saves the {fee} fee for keeping the mortgage.", **facts)
        case "dear_lift":
            return tr("Lifting the mortgage on {square} would cost {cost}, for a rent of {rent}.", **facts)
        case "lift_too_dear":
            return tr(
                "Lifting the mortgage on {square} takes {cost}, and there is only {cash} in hand.", **facts
            )
        case "cheap_loan":
            return tr("Mortgaging {square} raises {loan}, and gives up a rent of {rent}.", **facts)
        case "funds_houses":
            return tr("The loan is for building on {group} after the roll, at {price} a house.", **facts)
        case "loan_costs":
            return tr("A mortgage on {square} would cost {interest} in interest to lift.", **facts)
        case "loses_rent":
            return tr("{alternative} cuts the rent of {square} from {before} to {after}.", **facts)
    return ""


def _debts(id: str, facts: Facts) -> str:
    match id:
        case "cannot_pay":
            return tr("The debt is {debt}, and selling and mortgaging everything makes {means}.", **facts)
        case "buys_time":
            return tr("The debt of {debt} can wait for the next roll, which may bring in cash.", **facts)
        case "hands_over":
            return tr("Handed over, {square} settles {amount}; mortgaged, it raises only {loan}.", **facts)
        case "mild_sale":
            return tr(
                "The first sale, on {square}, raises {refund} and cuts its rent from {before} to {after}.",
                **facts,
            )
        case "sells_down":
            return tr("The bank lacks the four houses that would replace a hotel.")
        case "spares_houses":
            return tr("The debt is paid with no building sold, so {square} still charges {rent}.", **facts)
        case "rent_is_due":
            return tr("The {amount} for {square} is paid only if it is claimed.", **facts)
    return ""


def _road(id: str, facts: Facts) -> str:
    match id:
        case "houses_ahead":
            return trn(
                "From here, one roll in 36 lands on a rival's buildings: {rent} at {square}.",
                "From here, {n} rolls in 36 land on a rival's buildings: up to {rent} at {square}.",
                facts.count("rolls"),
                **facts,
            )
        case "rent_ahead":
            return tr("{square} lies {distance} squares ahead, and charges {rent}.", **facts)
        case "deeds_ahead":
            return trn(
                "From here, one roll in 36 lands on a deed that is for sale.",
                "From here, {n} rolls in 36 land on a deed that is for sale.",
                facts.count("rolls"),
            )
        case "deeds_left":
            return trn(
                "One deed is still for sale, to whoever gets there first.",
                "{n} deeds are still for sale, to whoever gets there first.",
                facts.count("count"),
            )
        case "group_ahead":
            return tr("{square} is for sale {distance} squares ahead, and would complete {group}.", **facts)
        case "clear_road":
            return tr("No rival charges rent from 2 to 12 squares ahead.")
        case "salary":
            return tr("It collects {amount} at GO.", **facts)
        case "pot":
            return tr("It collects the pot of {amount}.", **facts)
        case "free_stop":
            return tr("There is nothing to pay at {square}.", **facts)
        case "avoids_cost":
            return tr("{alternative} costs {amount} at {square}.", **facts)
        case "safer_start":
            return tr("From {start}, the next roll could reach {square}, which charges {rent}.", **facts)
    return ""


def _jail(id: str, facts: Facts) -> str:
    match id:
        case "shelter":
            return trn(
                "Out of jail, one roll in 36 lands on a rival's buildings: {rent} at {square}.",
                "Out of jail, {n} rolls in 36 land on a rival's buildings: up to {rent} at {square}.",
                facts.count("rolls"),
                **facts,
            )
        case "rents_outside":
            return tr("Jail is rent-free, while outside {square} charges {rent}.", **facts)
        case "collects_in_jail":
            return tr("Rent still comes in while in jail: {square} charges {rent}.", **facts)
        case "nothing_for_sale":
            return tr("Every deed is sold, so there is no hurry to get out.")
        case "saves_fine":
            return tr("A double would save the {amount} fine.", **facts)
        case "low_rents":
            return tr("No rival's street or station charges more than {rent} yet.", **facts)
        case "no_houses_near":
            return tr("No rival has buildings within a roll of jail.")
        case "must_leave":
            return tr("The tries for a double are used up.")
    return ""
