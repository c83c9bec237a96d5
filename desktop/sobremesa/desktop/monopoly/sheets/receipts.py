"""The mortgaged deeds that a player has just received, all answered at once."""

import math

from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.board import count_in, mask_of
from sobremesa.core.monopoly.estate_plans import receipt_plan, receipts
from sobremesa.core.monopoly.rules.worth import lift_cost, receipt_fee
from sobremesa.core.monopoly.steps import ToReceive
from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.monopoly.drawing.layout import packed, strip
from sobremesa.desktop.monopoly.scene.context import BUTTON, DrawingContext
from sobremesa.desktop.monopoly.sheets.estate import SLIPS_A_ROW, lay_slip
from sobremesa.desktop.monopoly.sheets.questions import deed_sheet, stack
from sobremesa.desktop.table.frame import Command
from sobremesa.desktop.table.paint import around

_SLIP = 102, 34
_NOTE = 44


def draw_receipts(at: DrawingContext, step: ToReceive) -> None:
    squares = receipts(at.state, step.seat)
    if len(squares) > 1:
        _draw_several(at, step.seat, squares)
    else:
        _draw_one(at, step)


def _draw_one(at: DrawingContext, step: ToReceive) -> None:
    seat, money = step.seat, at.words.money
    room = deed_sheet(at, tr("{name}, this deed is mortgaged", name=at.name(seat)), seat, step.square)
    cost, fee = lift_cost(step.square), money(receipt_fee(at.state, step.square))
    note = tr(
        "Lift the mortgage now, or pay the bank {fee} and leave it. Lifting it later still costs {cost}.",
        fee=fee,
        cost=money(cost),
    )
    at.text("note", strip(room, 0, 150), note, 17)
    lift = at.command(seat, actions.LIFT[step.square], tr("Lift for {amount}", amount=money(cost)))
    keep = at.command(seat, actions.KEEP_MORTGAGED, tr("Leave it, for {amount}", amount=fee))
    at.frame.primary = keep
    stack(at, room, [("lift", lift), ("keep", keep)])
    at.frame.prompt = tr("{name}: lift the mortgage, or pay the fee and leave it.", name=at.name(seat))


def _draw_several(at: DrawingContext, seat: int, squares: list[int]) -> None:
    state, layout, money = at.state, at.layout, at.words.money
    table = layout.stage.united(layout.shelf) if len(squares) <= 20 else layout.mat  # the bank stays at hand
    a_row = SLIPS_A_ROW - (table != layout.mat)
    height = math.ceil(len(squares) / a_row) * (_SLIP[1] + 4)
    title = trn(
        "{name}, {n} deed comes mortgaged",
        "{name}, {n} deeds come mortgaged",
        len(squares),
        name=at.name(seat),
    )
    room = at.sheet(around(table.center(), table.width(), height + _NOTE + BUTTON + 76), title, seat)
    note = tr("Lift a mortgage now, or pay the bank a fee and leave it. Click any that you want to lift.")
    at.text("note", strip(room, 0, _NOTE - 4), note, 16)
    for square, spot in zip(squares, packed(strip(room, _NOTE, height), len(squares), *_SLIP), strict=True):
        lay_slip(at, spot, square)
    picked = at.ui.picked & mask_of(tuple(squares))
    chosen, everything = (receipt_plan(state, seat, mask) for mask in (picked, mask_of(tuple(squares))))
    label = tr("Leave them all, for {amount}", amount=money(-chosen.cash_change))
    if picked:
        label = trn(
            "Lift {n} only, for {amount} in all",
            "Lift these {n}, for {amount} in all",
            count_in(picked),
            amount=money(-chosen.cash_change),
        )
    at.frame.primary = keep = Command(label, at.carry_out(seat, chosen))
    lift = Command(
        tr("Lift them all, for {amount}", amount=money(-everything.cash_change)),
        at.carry_out(seat, everything),
    )
    at.buttons(strip(room, -BUTTON - 2, BUTTON + 2), [("lift", lift), ("keep", keep)])
    at.frame.prompt = tr("{name}: lift the mortgages, or pay the fees and leave them.", name=at.name(seat))
