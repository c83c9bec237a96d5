"""The stable words that actions, events and positions store. The app turns them into sentences."""

from typing import Literal

Reason = Literal[
    "salary",
    "rent",
    "tax",
    "card",
    "repairs",
    "fine",
    "pot",
    "ticket",
    "purchase",
    "auction",
    "building",
    "building_sale",
    "mortgage",
    "lift",
    "receipt_fee",
    "trade",
    "forced_sale",
    "bankruptcy",
    "write_off",
]
# "advance" is forward, by a card. The last three are the speed die's.
Gait = Literal["walk", "advance", "back", "jail", "travel", "bus", "three_alike", "tycoon"]
SpeedFace = Literal[1, 2, 3, "bus", "tycoon"]
Purpose = Literal["start", "rent"]
JailCause = Literal["square", "card", "doubles"]
Release = Literal["double", "fine", "card"]
Transfer = Literal["dealt", "purchase", "auction", "trade", "forced_sale", "debt", "bankruptcy", "used"]
Lot = Literal["deed", "house", "hotel"]
Answer = Literal["accepted", "refused", "countered"]
Objection = Literal[
    "",
    "too_little",
    "completes_your_group",
    "breaks_my_group",
    "short_of_cash",
    "mortgaged",
    "helps_you_more",
    "no_use",
]
Ending = Literal["last_player", "time_called", "round_limit"]
