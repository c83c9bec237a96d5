"""How actions, events, steps and debts are stored. The words on the left are a promise for ever."""

from typing import Final, get_args

from sobremesa.core.codec import Codec, Domain, Flag, OneOf, Seat, Whole
from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly import actions, steps, words
from sobremesa.core.monopoly.board import (
    BANK,
    DEEDS,
    HIGHEST_LEVEL,
    MOST_MONEY,
    NOWHERE,
    POT,
    SQUARES,
    STREETS,
)
from sobremesa.core.monopoly.cards import CARDS, JAIL_CARDS
from sobremesa.core.monopoly.events import base, deeds, money, speed_die, trades, turns
from sobremesa.core.monopoly.state import Debt

_MONEY: Final = Whole(0, 100 * MOST_MONEY)  # one payment may be all the money that a position began with
_DEED: Final = OneOf(DEEDS)
_STREET: Final = OneOf(STREETS)
_SWAP: Final = OneOf((NOWHERE, *STREETS))
_SQUARE: Final = Whole(0, SQUARES - 1)
_PLACE: Final = Whole(NOWHERE, SQUARES - 1)
_JAIL_CARD: Final = OneOf(JAIL_CARDS)


def _fields(domain: Domain, names: str) -> dict[str, Domain]:
    return dict.fromkeys(names.split(), domain)


_DOMAINS: Final[dict[str, Domain]] = {
    **_fields(Seat(), "seat to offerer receiver debtor bidders holders winners jail_card_passed.giver"),
    **_fields(Seat(NOBODY), "leader asker winner mute_offers.offerer offers_muted.offerer"),
    **_fields(Seat(BANK), "giver taker"),
    **_fields(Seat(POT), "payer payee creditor"),
    **_fields(_MONEY, "amount bid prices give_cash take_cash"),
    **_fields(_DEED, "square squares give_deeds take_deeds"),
    **_fields(_STREET, "built.square buildings_sold.square forced_sale.squares next_split_group.square"),
    **_fields(_SWAP, "swap swaps"),
    **_fields(_PLACE, "paid.square debt_incurred.square debt.square"),
    **_fields(_JAIL_CARD, "card give_cards take_cards"),
    **_fields(Whole(1, 6), "first second"),
    **_fields(Flag(), "is_counter marked muted resigned sold"),
    "moved.square": _SQUARE,
    "card_drawn.card": OneOf(tuple(CARDS)),
    "level": Whole(0, HIGHEST_LEVEL),
    "turns": Whole(0, 1),
    "answer": OneOf(get_args(words.Answer)),
    "cause": OneOf(get_args(words.JailCause)),
    "ending": OneOf(get_args(words.Ending)),
    "gait": OneOf(get_args(words.Gait)),
    "lot": OneOf(get_args(words.Lot)),
    "objection": OneOf(get_args(words.Objection)),
    "purpose": OneOf(get_args(words.Purpose)),
    "reason": OneOf(get_args(words.Reason)),
    "release": OneOf(get_args(words.Release)),
    "speed": OneOf(get_args(words.SpeedFace)),
    "transfer": OneOf(get_args(words.Transfer)),
}

# An action may name any square, so that a wrong one is refused by a rule that can be explained.
ACTIONS: Final[Codec[actions.Action]] = Codec(
    "action",
    {
        "roll": actions.Roll,
        "end_turn": actions.EndTurn,
        "buy": actions.Buy,
        "decline": actions.Decline,
        "bid": actions.Bid,
        "pass": actions.Pass,
        "pay_fine": actions.PayFine,
        "use_jail_card": actions.UseJailCard,
        "build": actions.Build,
        "sell": actions.Sell,
        "sell_down": actions.SellDown,
        "mortgage": actions.Mortgage,
        "lift": actions.Lift,
        "keep_mortgaged": actions.KeepMortgaged,
        "offer": actions.Offer,
        "accept": actions.Accept,
        "refuse": actions.Refuse,
        "mute_offers": actions.MuteOffers,
        "mark_not_for_sale": actions.MarkNotForSale,
        "hand_over": actions.HandOver,
        "put_off": actions.PutOff,
        "go_bankrupt": actions.GoBankrupt,
        "resign": actions.Resign,
        "call_time": actions.CallTime,
        "claim_rent": actions.ClaimRent,
        "waive_rent": actions.WaiveRent,
        "travel": actions.Travel,
        "stay": actions.Stay,
        "ask_cash": actions.AskCash,
        "ask_street": actions.AskStreet,
        "move_to": actions.MoveTo,
    },
    {**_DOMAINS, "square": _SQUARE},
)
EVENTS: Final[Codec[base.Event]] = Codec(
    "event",
    {
        "step_done": base.StepDone,
        "dice_thrown": turns.DiceThrown,
        "starter_chosen": turns.StarterChosen,
        "turn_started": turns.TurnStarted,
        "round_ended": turns.RoundEnded,
        "dice_rolled": turns.DiceRolled,
        "moved": turns.Moved,
        "travel_offered": turns.TravelOffered,
        "card_drawn": turns.CardDrawn,
        "jail_card_passed": turns.JailCardPassed,
        "jailed": turns.Jailed,
        "last_try_failed": turns.LastTryFailed,
        "left_jail": turns.LeftJail,
        "game_ended": turns.GameEnded,
        "paid": money.Paid,
        "rent_claimable": money.RentClaimable,
        "rent_waived": money.RentWaived,
        "debt_incurred": money.DebtIncurred,
        "payment_demanded": money.PaymentDemanded,
        "debt_reduced": money.DebtReduced,
        "debts_put_off": money.DebtsPutOff,
        "debts_fell_due": money.DebtsFellDue,
        "went_bankrupt": money.WentBankrupt,
        "deed_offered": deeds.DeedOffered,
        "deed_declined": deeds.DeedDeclined,
        "deed_transferred": deeds.DeedTransferred,
        "deeds_forfeited": deeds.DeedsForfeited,
        "auction_opened": deeds.AuctionOpened,
        "bid_made": deeds.BidMade,
        "bidder_passed": deeds.BidderPassed,
        "auction_closed": deeds.AuctionClosed,
        "placement_due": deeds.PlacementDue,
        "built": deeds.Built,
        "buildings_sold": deeds.BuildingsSold,
        "mortgaged": deeds.Mortgaged,
        "mortgage_lifted": deeds.MortgageLifted,
        "mortgages_received": deeds.MortgagesReceived,
        "mortgage_kept": deeds.MortgageKept,
        "offer_made": trades.OfferMade,
        "offer_answered": trades.OfferAnswered,
        "offers_muted": trades.OffersMuted,
        "marked_not_for_sale": trades.MarkedNotForSale,
        "forced_sale_opened": trades.ForcedSaleOpened,
        "price_named": trades.PriceNamed,
        "forced_sale_closed": trades.ForcedSaleClosed,
        "speed_die_gained": speed_die.SpeedDieGained,
        "three_dice_rolled": speed_die.ThreeDiceRolled,
        "three_dice_thrown": speed_die.ThreeDiceThrown,
        "move_offered": speed_die.MoveOffered,
        "tycoon_awaited": speed_die.TycoonAwaited,
    },
    _DOMAINS,
)
STEPS: Final[Codec[steps.Step]] = Codec(
    "unfinished step",
    {
        "to_roll": steps.ToRoll,
        "to_end_turn": steps.ToEndTurn,
        "to_buy": steps.ToBuy,
        "auction": steps.Auction,
        "to_place": steps.ToPlace,
        "to_pay": steps.ToPay,
        "to_leave_jail": steps.ToLeaveJail,
        "to_receive": steps.ToReceive,
        "to_claim": steps.ToClaim,
        "to_travel": steps.ToTravel,
        "to_move": steps.ToMove,
        "trade": steps.Trade,
        "forced_sale": steps.ForcedSale,
        "game_over": steps.GameOver,
        "next_turn": steps.NextTurn,
        "next_auction": steps.NextAuction,
        "next_split_group": steps.NextSplitGroup,
        "walk_from_jail": steps.WalkFromJail,
        "follow_tycoon": steps.FollowTycoon,
    },
    _DOMAINS,
)
DEBTS: Final[Codec[Debt]] = Codec("unpaid debt", {"debt": Debt}, _DOMAINS)
